import type { JSX } from "preact";
import { t } from "../strings";
import { Problem } from "../ui";

export function GamePage(_props: { id: string }): JSX.Element {
  return <Problem title={t("app.notFound")} />;
}
