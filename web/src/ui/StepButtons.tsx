import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../strings";
import { IconButton } from "./Button";

type Props = { at: number; last: number; onStep: (to: number) => void; children?: ComponentChildren };

const pageOfMoves = 10;

/** Steps through moves 0 to last. The arrow, Page, Home and End keys do too, unless a control has a use for them. */
export function StepButtons({ at, last, onStep, children }: Props): JSX.Element {
  const targets = { first: 0, previous: Math.max(at - 1, 0), next: Math.min(at + 1, last), last };
  type Step = keyof typeof targets;

  const onKey = useRef<(event: KeyboardEvent) => void>(() => {});
  onKey.current = (event) => {
    const target = event.target as Element;
    const pages = target.matches(".layout-panel")
      ? {}
      : { PageUp: Math.max(at - pageOfMoves, 0), PageDown: Math.min(at + pageOfMoves, last) };
    const keys: Partial<Record<string, number>> = {
      Home: targets.first,
      ArrowLeft: targets.previous,
      ArrowRight: targets.next,
      End: targets.last,
      ...pages,
    };
    const to = keys[event.key];
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (to === undefined || taken || target.closest("input, select, textarea, dialog")) return;
    event.preventDefault();
    if (to !== at) onStep(to);
  };
  // Not useEffect: that waits for a paint, and a key pressed before it would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);

  const button = (step: Step): JSX.Element => (
    <IconButton
      repeats
      icon={step}
      label={t(`steps.${step}`)}
      disabled={targets[step] === at}
      onClick={() => onStep(targets[step])}
    />
  );
  return (
    <fieldset class="step-buttons" aria-label={t("steps.label")}>
      {button("first")}
      {button("previous")}
      {children && <div class="step-buttons-middle">{children}</div>}
      {button("next")}
      {button("last")}
    </fieldset>
  );
}
