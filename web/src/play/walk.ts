// The coach's walk through the count, one figure of the sum at a time.
import type { Color, Count, Game, Point } from "../api/types";
import { colorName, type Marks, stonesOf } from "../board";
import { t } from "../strings";
import { countMarks, type Term, termsOf } from "./Sum";
import { colors, resultText } from "./words";

export type WalkStep = {
  text: string;
  marks: Marks;
  /** The figure that this step adds to the sum. */
  adds?: { color: Color; term: Term };
};

/** Numbers points in reading order, as one would count them off. */
function numbered(points: Point[]): Record<Point, string> {
  const rowFirst = (point: Point): string => point.charAt(1) + point.charAt(0);
  const sorted = points.toSorted((a, b) => rowFirst(a).localeCompare(rowFirst(b), "en"));
  return Object.fromEntries(sorted.map((point, index) => [point, String(index + 1)]));
}

function termStep(game: Game, count: Count, color: Color, term: Term): WalkStep {
  const { dead } = count;
  const stones = [...stonesOf(game.position)];
  const counted: Partial<Record<Term, Point[]>> = {
    stones: stones
      .filter(([point, owner]) => owner === color && !dead.includes(point))
      .map(([point]) => point),
    territory: count[color].points,
    prisoners: stones
      .filter(([point, owner]) => owner !== color && dead.includes(point))
      .map(([point]) => point),
  };
  const points = counted[term] ?? [];
  return {
    text: t(`walk.${term}`, { player: colorName(color), count: count[color][term] }),
    marks: term === "prisoners" ? { dead, highlights: { info: points } } : { dead, labels: numbered(points) },
    adds: { color, term },
  };
}

export function walkSteps(game: Game, count: Count): WalkStep[] {
  const { dead, black, white, result } = count;
  const first = {
    text: dead.length > 0 ? t("walk.dead", { count: dead.length }) : t("walk.noDead"),
    marks: { dead, highlights: { info: dead } },
  };
  const terms = colors.flatMap((color) =>
    termsOf(game.settings, count)
      .filter((term) => count[color][term] !== 0 || (term !== "komi" && term !== "handicap"))
      .map((term) => termStep(game, count, color, term)),
  );
  const last = {
    text: t("walk.total", { black: black.total, white: white.total, result: resultText(game, result) }),
    marks: countMarks(count),
  };
  return [first, ...terms, last];
}
