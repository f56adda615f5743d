import "./puzzles.css";
import type { JSX } from "preact";
import { t } from "../strings";
import { Problem } from "../ui";

export function Puzzles(_props: { path: string[] }): JSX.Element {
  return <Problem title={t("app.notFound")} />;
}
