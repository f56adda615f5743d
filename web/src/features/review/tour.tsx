// The ways out of an open move.
import type { JSX } from "preact";
import type { Scene } from "../../board";
import { t } from "../../strings";
import { Button, Tool } from "../../ui";

/** An open move has a heading. */
export type ReviewScene = Scene & { heading?: { title: string; detail: string } };

export type Tour = {
  onClose: () => void;
  /** Opens the next move to stop at, if there is one. */
  onNext: (() => void) | undefined;
};

export function Back({ onClose }: Tour): JSX.Element {
  return <Tool icon="back" label={t("review.all")} onClick={onClose} />;
}

export function Onward({ onNext, onClose }: Tour): JSX.Element {
  return (
    <Button kind="primary" onClick={onNext ?? onClose}>
      {t(onNext ? "review.next" : "common.done")}
    </Button>
  );
}
