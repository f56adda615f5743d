// A guess, put into words and marks.
import type { JSX } from "preact";
import type { MarkedGuess, Position } from "../../api/types";
import { type Marks, pointName, stonesOf } from "../../board";
import { pointsText } from "../../common/findings";
import { t } from "../../strings";

const mostStars = 3;

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="guess-stars" role="img" aria-label={t("guess.score", { stars: count, possible: mostStars })}>
      {"★".repeat(count).padEnd(mostStars, "☆")}
    </span>
  );
}

export function verdictText(
  { verdict, point, played, loss, playedLoss }: MarkedGuess,
  height: number,
): string {
  return t(`guess.verdict.${verdict === "mistaken" ? "fair" : verdict}`, {
    point: pointName(point, height),
    played: pointName(played, height),
    points: pointsText(verdict === "better" ? playedLoss - loss : loss),
  });
}

/** The guess beside the record's move, as far as later stones have not covered them. */
export function verdictMarks({ point, played }: MarkedGuess, position: Position): Marks {
  if (point === played) return {};
  const isFree = point !== "pass" && !stonesOf(position).has(point);
  return { shapes: isFree ? { [point]: "cross" } : {}, highlights: { info: [played] } };
}

/** The circle on the best move, unless that is a pass. */
export function bestMark({ best }: MarkedGuess): Marks["highlights"] {
  return { good: best === "pass" ? [] : [best] };
}
