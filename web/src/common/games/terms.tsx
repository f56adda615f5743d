// The terms of a new game, as its dialog asks for them.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../strings";
import { Callout, Choice, Field } from "../../ui";
import { type Choices, type UsualKomi, usesBots } from "./choices";

export type Part<Name extends keyof Choices = keyof Choices> = {
  choices: Pick<Choices, Name>;
  change: (change: Partial<Pick<Choices, Name>>) => void;
};

const handicaps = [0, 2, 3, 4, 5, 6, 7, 8, 9];
const largestKomi = 150;

/** The komi follows the handicap and the rules until one is typed. */
export function GoTerms({ choices, change, usualKomi }: Part & { usualKomi: UsualKomi }): JSX.Element {
  const komi = choices.komi ?? usualKomi(choices);
  const refused = komi !== undefined && (!Number.isInteger(2 * komi) || Math.abs(komi) > largestKomi);
  // What is being typed, such as a lone minus, need not be a number yet.
  const [typed, setTyped] = useState<string>();
  const refusalId = useId();
  return (
    <>
      <div class="field-pair">
        <Field label={t("new.handicap")}>
          <select
            value={choices.handicap}
            onChange={(event) => change({ handicap: Number(event.currentTarget.value) })}
          >
            {handicaps.map((count) => (
              <option key={count} value={count}>
                {count === 0 ? t("new.handicap.none") : t("new.stones", { count })}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t("new.komi")}>
          <input
            type="number"
            step="0.5"
            min={-largestKomi}
            max={largestKomi}
            value={typed ?? komi ?? ""}
            aria-invalid={refused}
            aria-describedby={refused ? refusalId : undefined}
            onInput={({ currentTarget: input }) => {
              setTyped(input.value);
              change({ komi: input.value ? input.valueAsNumber : null });
            }}
            onBlur={() => setTyped(undefined)}
          />
        </Field>
      </div>
      {refused && (
        <div id={refusalId} role="alert">
          <Callout tone="warn">{t("new.komi.refused", { limit: largestKomi })}</Callout>
        </div>
      )}
      <Choice
        label={t("new.scoring")}
        value={choices.scoring}
        options={(["area", "territory"] as const).map((value) => ({
          value,
          label: t(`new.scoring.${value}`),
        }))}
        onChange={(scoring) => change({ scoring })}
        help={t(`new.scoring.${choices.scoring}.help`)}
      />
    </>
  );
}

export function AtariTerms({ choices, change }: Part): JSX.Element {
  return (
    <>
      <Choice
        label={t("new.start")}
        value={choices.start}
        options={(["empty", "crosscut"] as const).map((value) => ({ value, label: t(`new.start.${value}`) }))}
        onChange={(start) => change({ start })}
      />
      {!usesBots(choices) && (
        <Choice
          label={t("new.goal")}
          value={choices.captureGoal}
          options={[1, 3, 5].map((count) => ({ value: count, label: t("new.stones", { count }) }))}
          onChange={(captureGoal) => change({ captureGoal })}
        />
      )}
    </>
  );
}
