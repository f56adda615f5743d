// The cause of a mistake, in words. Their English is in internal/learn/cause.
import type { Color, Vertex } from "../api/types";
import { colorName, type Marks, opponent, pointName } from "../board";
import { lookup, t } from "../strings";

/** What a sentence needs of a cause. */
interface Worded {
  code: string;
  points: Vertex[];
  also?: { code: string; points: Vertex[] };
  proven?: boolean;
  values?: { played: number; better: number };
}

/** The short name of a cause or a clue. */
export function causeName(code: string): string {
  return lookup(`review.title.${code}`) ?? t("review.title.other");
}

/** Fills a sentence about some points, after a move of that colour. */
export function pointParams(points: Vertex[], mover: Color, height: number): Record<string, string | number> {
  return {
    count: points.length,
    point: pointName(points[0] ?? "pass", height),
    other: colorName(opponent(mover)),
  };
}

/** Why a move of that colour was bad. It never names the better move. */
export function causeSentence(
  { code, points, also, proven, values }: Worded,
  mover: Color,
  height: number,
): string {
  const params = { ...values, ...pointParams(points, mover, height) };
  const judged = proven ? undefined : lookup(`review.judged.${code}`, params);
  const first = judged ?? lookup(`review.cause.${code}`, params) ?? t("review.cause.none");
  const second = also && lookup(`review.also.${also.code}`, pointParams(also.points, mover, height));
  return second ? `${first} ${second}` : first;
}

/** Triangles mark what the first sentence is about, and squares the second. */
export function causeShapes({ points, also }: Pick<Worded, "points" | "also">): NonNullable<Marks["shapes"]> {
  return Object.fromEntries([
    ...points.map((point) => [point, "triangle"]),
    ...(also?.points ?? []).map((point) => [point, "square"]),
  ]);
}
