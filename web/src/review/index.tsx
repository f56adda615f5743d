import "./review.css";
import type { JSX } from "preact";
import { t } from "../strings";
import { Problem } from "../ui";

export function Review(_props: { id: string }): JSX.Element {
  return <Problem title={t("app.notFound")} />;
}
