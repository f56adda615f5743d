import type { Point } from "../api/types";
import { pointAt, pointXY, type View, wholeBoard } from "./points";

/** The distance between lines, in the drawing's units. Point (x, y) is drawn at (x, y) times this. */
export const cell = 100;

/** Where the board goes on beyond the view, it fades out over this width. */
const fade = 24;
const bareRim = 14;

const sides = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof sides)[number];
const opposite = { top: "bottom", right: "left", bottom: "top", left: "right" } as const;

/** The rim lies between the drawing's box and the squares around the outermost points. */
type Rim = { width: number; named: boolean; fade: number };

export type Frame = {
  x: number;
  y: number;
  width: number;
  height: number;
  rims: Record<Side, Rim>;
  fontSize: number;
};

/** The sides on which a view cuts the board. */
export function cutSides(view: View, board: { width: number; height: number }): Side[] {
  const whole = wholeBoard(board);
  return sides.filter((side) => view[side] !== whole[side]);
}

export function frameOf(view: View, withCoordinates: boolean, cut: Side[] = []): Frame {
  const columns = view.right - view.left + 1;
  const rows = view.bottom - view.top + 1;
  // Coordinates keep about the same size on screen, so they take more of a cell on a larger board.
  const fontSize = Math.round(11 + 1.8 * Math.max(columns, rows));

  function rimOf(side: Side): Rim {
    const nameWidth = Math.round(fontSize * 1.6);
    if (!cut.includes(side))
      return { width: withCoordinates ? nameWidth : bareRim, named: withCoordinates, fade: 0 };
    // Names look like an edge, so a cut side has them only if no edge can.
    const named = withCoordinates && cut.includes(opposite[side]) && (side === "top" || side === "left");
    return { width: fade + (named ? nameWidth : 0), named, fade };
  }

  const rims = { top: rimOf("top"), right: rimOf("right"), bottom: rimOf("bottom"), left: rimOf("left") };
  return {
    x: (view.left - 0.5) * cell - rims.left.width,
    y: (view.top - 0.5) * cell - rims.top.width,
    width: columns * cell + rims.left.width + rims.right.width,
    height: rows * cell + rims.top.width + rims.bottom.width,
    rims,
    fontSize,
  };
}

/** A measure of each rim as a CSS percentage of the frame, clockwise from the top. */
export function rimShares({ rims, width, height }: Frame, measure: "width" | "fade"): string[] {
  return sides.map((side, i) => `${(100 * rims[side][measure]) / (i % 2 === 0 ? height : width)}%`);
}

/** The SVG transform that moves the origin to a point. */
export function at(point: Point): string {
  const [x, y] = pointXY(point);
  return `translate(${x * cell} ${y * cell})`;
}

export function starPoints(width: number, height: number): Point[] {
  const shorter = Math.min(width, height);
  const centre =
    width % 2 === 1 && height % 2 === 1 && shorter >= 5 ? [pointAt(width >> 1, height >> 1)] : [];
  if (shorter < 8) return centre;
  const inset = shorter >= 13 ? 3 : 2;
  const lines = (size: number): number[] =>
    size >= 15 && size % 2 === 1 ? [inset, size >> 1, size - 1 - inset] : [inset, size - 1 - inset];
  return [...new Set([...centre, ...lines(width).flatMap((x) => lines(height).map((y) => pointAt(x, y)))])];
}
