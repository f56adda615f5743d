import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../strings";
import { IconButton } from "./Button";

type Props = { at: number; last: number; onStep: (to: number) => void; children?: ComponentChildren };

/** Steps through moves 0 to last. The arrow keys, Home and End do the same, unless a control has a use for them. */
export function StepButtons({ at, last, onStep, children }: Props): JSX.Element {
  const targets = { first: 0, previous: Math.max(at - 1, 0), next: Math.min(at + 1, last), last };
  type Step = keyof typeof targets;

  const onKey = useRef<(event: KeyboardEvent) => void>(() => {});
  onKey.current = (event) => {
    const keys: Record<string, Step> = {
      Home: "first",
      ArrowLeft: "previous",
      ArrowRight: "next",
      End: "last",
    };
    const step = keys[event.key];
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!step || taken || (event.target as Element).closest("input, select, textarea, dialog")) return;
    event.preventDefault();
    if (targets[step] !== at) onStep(targets[step]);
  };
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);

  const button = (step: Step): JSX.Element => (
    <IconButton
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
