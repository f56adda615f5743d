import type { ComponentChildren, JSX } from "preact";
import { t } from "../../strings";
import { Tool } from "../../ui";

type Props = { onAnalyse: () => void; children: ComponentChildren };

/** The words about the position on show, and the way to take it to the study board. */
export function Caption({ onAnalyse, children }: Props): JSX.Element {
  return (
    <div class="review-caption">
      {children}
      <Tool icon="target" label={t("study.analyse")} onClick={onAnalyse} />
    </div>
  );
}
