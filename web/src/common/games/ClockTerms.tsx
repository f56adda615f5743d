import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Clock } from "../../api/types";
import { t } from "../../strings";
import { Field } from "../../ui";
import { durationText } from "./clock";
import type { Part } from "./terms";

type Amount = Exclude<keyof Clock, "system">;

const usual: Clock[] = [
  { system: "byoyomi", main: 600, periods: 3, period: 30 },
  { system: "fischer", main: 300, increment: 10 },
  { system: "absolute", main: 600 },
];

const offered: Record<Amount, number[]> = {
  main: [1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120].map((minutes) => minutes * 60),
  periods: [1, 2, 3, 4, 5, 10],
  period: [5, 10, 15, 20, 30, 40, 60],
  increment: [1, 2, 3, 5, 7, 10, 15, 20, 30, 60],
};

function AmountField({
  name,
  clock,
  change,
}: { name: Amount; clock: Clock } & Pick<Part<"clock">, "change">): JSX.Element {
  const value = clock[name] ?? 0;
  const none = name === "main" && clock.system === "byoyomi" ? [0] : [];
  // A game begun by another program may have left an amount that is not on offer.
  const amounts = [...new Set([...none, ...offered[name], value])].sort((a, b) => a - b);
  return (
    <Field label={t(`clock.${name}`)}>
      <select
        value={value}
        onChange={(event) => change({ clock: { ...clock, [name]: Number(event.currentTarget.value) } })}
      >
        {amounts.map((amount) => (
          <option key={amount} value={amount}>
            {name === "periods" ? amount : durationText(amount)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The new-game dialog's choice of a clock, and of the amounts that its system uses. */
export function ClockTerms({ choices: { clock }, change }: Part<"clock">): JSX.Element {
  const helpId = useId();
  return (
    <div>
      <div class="field-pair">
        <Field label={t("clock.title")}>
          <select
            value={clock?.system ?? ""}
            aria-describedby={clock && helpId}
            onChange={(event) =>
              change({ clock: usual.find(({ system }) => system === event.currentTarget.value) })
            }
          >
            <option value="">{t("clock.none")}</option>
            {usual.map(({ system }) => (
              <option key={system} value={system}>
                {t(`clock.${system}`)}
              </option>
            ))}
          </select>
        </Field>
        {clock &&
          (["main", "periods", "period", "increment"] as const)
            .filter((name) => name in clock)
            .map((name) => <AmountField key={name} name={name} clock={clock} change={change} />)}
      </div>
      {clock && (
        <p id={helpId} class="choice-help">
          {t(`clock.${clock.system}.help`)}
        </p>
      )}
    </div>
  );
}
