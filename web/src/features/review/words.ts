// A review's findings, put into words and marks.
import type { Color, Mistake, Vertex } from "../../api/types";
import { colorName, type Marks, opponent, pointName } from "../../board";
import { lookup, t } from "../../strings";

/** An estimate is not worth more than whole points. */
export function pointsText(loss: number): string {
  return t("review.points", { count: Math.max(1, Math.round(loss)) });
}

export function betterText(best: Vertex, loss: number, height: number): string {
  const params = { point: pointName(best, height), points: pointsText(loss) };
  return t(best === "pass" ? "review.answer.pass" : "review.answer", params);
}

/** What a mistake and a second try have in common. */
type Explanation = Pick<Mistake, "cause" | "clue" | "lost">;

export function causeTitle({ cause, clue }: Explanation): string {
  const code = (cause ?? clue)?.code;
  return (code && lookup(`review.title.${code}`)) ?? t("review.title.other");
}

/** The points that changed hands are drawn only where no stones tell the story. */
function shownLoss({ cause, clue, lost }: Explanation): Vertex[] {
  return cause || clue?.points.length ? [] : lost;
}

/** Why a move of that colour was bad, as causeMarks shows it. */
export function causeText(explanation: Explanation, color: Color, height: number): string {
  const { cause, clue } = explanation;
  const points = (cause ?? clue)?.points ?? [];
  const other = colorName(opponent(color));
  const params = { count: points.length, point: pointName(points[0] ?? "pass", height), other };
  const key = cause ? `review.cause.${cause.code}` : `review.clue.${clue?.code}`;
  const text = lookup(key, params) ?? t("review.cause.none");
  return shownLoss(explanation).length > 0 ? `${text} ${t("review.lost", { other })}` : text;
}

export function causeMarks(explanation: Explanation, color: Color): Marks {
  return {
    highlights: { warn: (explanation.cause ?? explanation.clue)?.points },
    territory: { [opponent(color)]: shownLoss(explanation) },
  };
}
