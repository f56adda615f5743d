import type { Chain, Color, Point, Position } from "../api/types";
import { pointAt } from "./points";

/** Stones alone, for a picture. Only a Position from the server knows chains and liberties. */
export type Stones = { width: number; height: number; black: Point[]; white: Point[] };

export function isPosition(shown: Position | Stones): shown is Position {
  return "chains" in shown;
}

/** The colour on each occupied point. */
export function stonesOf(shown: Position | Stones): Map<Point, Color> {
  const groups: Pick<Chain, "color" | "stones">[] = isPosition(shown)
    ? shown.chains
    : [
        { color: "black", stones: shown.black },
        { color: "white", stones: shown.white },
      ];
  return new Map(groups.flatMap(({ color, stones }) => stones.map((point) => [point, color] as const)));
}

export function chainAt(shown: Position | Stones, point: Point | null): Chain | undefined {
  return point && isPosition(shown) ? shown.chains.find((chain) => chain.stones.includes(point)) : undefined;
}

/** Reads a row on each line: X is black, O is white, and any other sign an empty point. Spaces are ignored. */
export function parseDiagram(diagram: string): Stones {
  const rows = diagram
    .trim()
    .split("\n")
    .map((row) => [...row.replace(/\s/g, "")]);
  const find = (sign: string): Point[] =>
    rows.flatMap((row, y) => row.flatMap((found, x) => (found === sign ? [pointAt(x, y)] : [])));
  return { width: rows[0]?.length ?? 0, height: rows.length, black: find("X"), white: find("O") };
}
