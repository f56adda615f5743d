// The coach's walk through the count, one figure of the sum at a time.
import type { Color, Count, Game, Point } from "../../api/types";
import { colorName, type Marks, opponent, stonesOf } from "../../board";
import { colors, resultText } from "../../common/games/words";
import { t } from "../../strings";
import { countMarks, type Term, termsOf } from "./Sum";

type WalkStep = {
  text: string;
  marks: Marks;
  /** The figure that this step adds to the sum. */
  adds?: { color: Color; term: Term };
  /** A stone of the dead group that this step invites the player to try to save. */
  trial?: Point;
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

/** Says why one side's dead stones are so. The largest group is the one most likely to be doubted. */
function deadStep({ position }: Game, { dead }: Count, color: Color): WalkStep[] {
  const groups = position.chains
    .filter((chain) => chain.color === color && chain.stones.some((stone) => dead.includes(stone)))
    .map(({ stones }) => stones)
    .toSorted((a, b) => b.length - a.length);
  const stones = groups.flat();
  if (stones.length === 0) return [];
  const params = { count: stones.length, player: colorName(color), other: colorName(opponent(color)) };
  return [{ text: t("walk.dead", params), marks: { dead, highlights: { info: stones } }, trial: stones[0] }];
}

export function walkSteps(game: Game, count: Count): WalkStep[] {
  const { dead, black, white, result } = count;
  const first =
    dead.length > 0
      ? colors.flatMap((color) => deadStep(game, count, color))
      : [{ text: t("walk.noDead"), marks: {} }];
  const terms = colors.flatMap((color) =>
    termsOf(game.settings, count)
      .filter((term) => count[color][term] !== 0 || (term !== "komi" && term !== "handicap"))
      .map((term) => termStep(game, count, color, term)),
  );
  const last = {
    text: t("walk.total", { black: black.total, white: white.total, result: resultText(game, result) }),
    marks: countMarks(count),
  };
  return [...first, ...terms, last];
}
