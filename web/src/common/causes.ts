// The cause of a mistake, in words. Their English is in internal/learn/cause.
import type { Color, Vertex } from "../api/types";
import { colorName, opponent, pointName } from "../board";
import { lookup, t } from "../strings";

/** What a sentence needs of a cause. */
interface Worded {
  code: string;
  points: Vertex[];
  proven?: boolean;
  values?: { played: number; better: number };
}

/** The short name of a cause or a clue. */
export function causeName(code: string): string {
  return lookup(`review.title.${code}`) ?? t("review.title.other");
}

/** Why a move of that colour was bad. It never names the better move. */
export function causeSentence(
  { code, points, proven, values }: Worded,
  mover: Color,
  height: number,
): string {
  const point = pointName(points[0] ?? "pass", height);
  const params = { ...values, count: points.length, point, other: colorName(opponent(mover)) };
  const judged = proven ? undefined : lookup(`review.judged.${code}`, params);
  return judged ?? lookup(`review.cause.${code}`, params) ?? t("review.cause.none");
}
