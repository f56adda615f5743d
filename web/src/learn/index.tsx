import "./learn.css";
import type { JSX } from "preact";
import { t } from "../strings";
import { Problem } from "../ui";

export function Learn(_props: { path: string[] }): JSX.Element {
  return <Problem title={t("app.notFound")} />;
}

export function Rules(): JSX.Element {
  return <Problem title={t("app.notFound")} />;
}
