import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

// A browser cannot point to a wrong value that is folded away, and would refuse its form without a word.
document.addEventListener(
  "invalid",
  ({ target }) => (target as Element).closest("details")?.setAttribute("open", ""),
  true,
);

type ChoiceProps<T> = {
  label: string;
  value: T;
  options: { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
  /** A line below that says what the chosen option means. */
  help?: string;
};

/** One of a few options, side by side. */
export function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" aria-describedby={props.help && `${name}-help`}>
      <legend>{props.label}</legend>
      <div class="choice-options">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.help && (
        <p id={`${name}-help`} class="choice-help">
          {props.help}
        </p>
      )}
    </fieldset>
  );
}

type SwitchProps = { label: string; checked: boolean; onChange: (checked: boolean) => void };

export function Switch({ label, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={checked}
      onClick={() => onChange(!checked)}
    >
      {label}
      <span class="switch-track" />
    </button>
  );
}

/** Labels and styles the input, select or textarea inside it. */
export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
