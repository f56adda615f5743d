import "./setCards.css";
import type { JSX } from "preact";
import type { ProblemSet } from "../../api/types";
import { t } from "../../strings";
import { Progress } from "../../ui";

/** "3 of 40 solved · 2 to try again". */
export function tallyOf({ solved, total, due }: ProblemSet): string {
  return [t("sets.tally", { solved, total }), due > 0 && t("puzzles.due", { count: due })]
    .filter(Boolean)
    .join(" · ");
}

export function SetCards({ sets }: { sets: ProblemSet[] }): JSX.Element {
  return (
    <ul class="cards">
      {sets.map((set) => (
        <li key={set.id}>
          <a class="card set-card" href={`#/problems/${set.id}`}>
            <strong>{set.name}</strong>
            <span class="muted small">{tallyOf(set)}</span>
            <Progress value={set.solved} max={set.total} label={tallyOf(set)} />
          </a>
        </li>
      ))}
    </ul>
  );
}
