// Ranks as steps of one scale, on which 1 kyu is 0 and 1 dan is 1.
import type { Rank } from "../../api/types";

export function stepOf(rank: Rank): number {
  const number = Number.parseInt(rank, 10);
  return rank.endsWith("d") ? number : 1 - number;
}

export function rankAt(step: number): Rank {
  return step > 0 ? `${step}d` : `${1 - step}k`;
}
