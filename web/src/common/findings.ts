// A review's findings, put into words and marks.
import { signal } from "@preact/signals";
import type { Color, Mistake, Position, Vertex } from "../api/types";
import { type Marks, opponent, pointName, stonesOf, type View, widened } from "../board";
import { lookup, t } from "../strings";
import { causeName, causeSentence, causeShapes, pointParams } from "./causes";

/** An estimate is not worth more than whole points. */
export function pointsText(loss: number): string {
  return t("review.points", { count: Math.max(1, Math.round(loss)) });
}

export function betterText(best: Vertex, loss: number, height: number): string {
  const params = { point: pointName(best, height), points: pointsText(loss) };
  return t(best === "pass" ? "review.answer.pass" : "review.answer", params);
}

/** What a mistake and a second try have in common. */
export type Explanation = Pick<Mistake, "cause" | "clue" | "lost">;

export function causeTitle({ cause, clue }: Explanation): string {
  return causeName((cause ?? clue)?.code ?? "other");
}

/** The points that changed hands are drawn only where no stones tell the story. */
function shownLoss({ cause, clue, lost }: Explanation): Vertex[] {
  return cause || clue?.points.length ? [] : lost;
}

/** Why a move of that colour was bad, as causeMarks shows it. */
export function causeText(explanation: Explanation, color: Color, height: number): string {
  const { cause, clue } = explanation;
  if (cause) return causeSentence(cause, color, height);
  const params = pointParams(clue?.points ?? [], color, height);
  const text = lookup(`review.clue.${clue?.code}`, params) ?? t("review.cause.none");
  return shownLoss(explanation).length > 0 ? `${text} ${t("review.lost", params)}` : text;
}

function shapesOf({ cause, clue }: Explanation): NonNullable<Marks["shapes"]> {
  return causeShapes(cause ?? clue ?? { points: [] });
}

export function causeMarks(explanation: Explanation, color: Color): Marks {
  return {
    shapes: shapesOf(explanation),
    territory: { [opponent(color)]: shownLoss(explanation) },
  };
}

/** On a phone, the numbers on a board of more lines than this are too small to read. */
const legibleLines = 13;

const smallScreen = matchMedia("(width < 600px), (height < 600px)");
const isSmall = signal(smallScreen.matches);
smallScreen.addEventListener("change", () => {
  isSmall.value = smallScreen.matches;
});

/** A close view of a line, with the stones that it is about and any other points. There is none unless the screen needs it, and they lie together. */
export function closeUp(zoom: View, board: Position, about: Explanation, others: Vertex[]): View | undefined {
  const points = [...((about.cause ?? about.clue)?.points ?? []), ...others].filter(
    (point) => point !== "pass",
  );
  const view = widened(zoom, points, board);
  const lines = Math.max(view.right - view.left, view.bottom - view.top) + 1;
  const isNeeded = Math.max(board.width, board.height) > legibleLines && isSmall.value;
  return isNeeded && lines <= legibleLines ? view : undefined;
}

/** Numbers the moves of a line, as far as it has been played and they still stand, and marks the other stones that it is about. */
export function lineMarks(frames: Position[], frame: Position, about: Explanation): Marks {
  const labels: Record<string, string> = {};
  frames.slice(0, frames.indexOf(frame) + 1).forEach(({ last }, index) => {
    if (last && last.point !== "pass") labels[last.point] = String(index + 1);
    for (const point of last?.captured ?? []) delete labels[point];
  });
  const stones = stonesOf(frame);
  return {
    labels,
    shapes: Object.fromEntries(
      Object.entries(shapesOf(about)).filter(([point]) => stones.has(point) && !labels[point]),
    ),
  };
}
