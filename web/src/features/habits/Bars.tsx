import type { JSX } from "preact";
import type { Habits, PhaseCost } from "../../api/types";
import { rankName } from "../../common/games/words";
import { t } from "../../strings";

type Cost = Omit<PhaseCost, "phase">;

/** The points that fill a bar, so that those of several costs can be compared. */
export function fullBar(costs: Cost[]): number {
  return Math.max(1, ...costs.flatMap(({ points, peers }) => [points, peers ?? 0]));
}

/** A cost beside that of the player's peers, and where it is going. */
export function Bars({ cost, full, all }: { cost: Cost; full: number; all: Habits }): JSX.Element {
  const { rank } = all;
  const { points, peers, trend } = cost;
  const bar = (name: string, value: number): JSX.Element => (
    <>
      <dt>{name}</dt>
      <dd style={{ "--share": value / full }}>{value.toFixed(1)}</dd>
    </>
  );
  return (
    <>
      <dl class="habit-bars small">
        {bar(t("habits.you"), points)}
        {rank && peers !== null && bar(rankName(rank), peers)}
      </dl>
      {trend && (
        <p class={`small habit-${trend.verdict}`}>
          {t(`habits.${trend.verdict}`, {
            earlier: trend.earlier.toFixed(1),
            lately: trend.lately.toFixed(1),
          })}
        </p>
      )}
    </>
  );
}
