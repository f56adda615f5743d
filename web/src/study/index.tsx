import "./study.css";
import type { JSX } from "preact";
import { t } from "../strings";
import { Problem } from "../ui";

export function Study(_props: { path: string[] }): JSX.Element {
  return <Problem title={t("app.notFound")} />;
}
