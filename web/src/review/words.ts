// A review's findings, put into words and marks.
import type { Color } from "../api/types";
import { colorName, type Marks, opponent, pointName } from "../board";
import { lookup, t } from "../strings";
import type { Explanation } from "./types";

/** An estimate is not worth more than whole points. */
export function pointsText(loss: number): string {
  return t("review.points", { count: Math.max(1, Math.round(loss)) });
}

export function causeTitle({ cause }: Explanation): string {
  return (cause && lookup(`review.title.${cause.code}`)) ?? t("review.title.other");
}

/** Why a move of that colour was bad. Without a cause, it says only what the marks show. */
export function causeText({ cause, lost }: Explanation, color: Color, height: number): string {
  const other = colorName(opponent(color));
  const point = pointName(cause?.points[0] ?? "pass", height);
  const text = cause && lookup(`review.cause.${cause.code}`, { count: cause.points.length, point, other });
  return text ?? (lost.length > 0 ? t("review.cause.territory", { other }) : t("review.cause.none"));
}

export function causeMarks({ cause, lost }: Explanation, color: Color): Marks {
  return cause ? { highlights: { warn: cause.points } } : { territory: { [opponent(color)]: lost } };
}
