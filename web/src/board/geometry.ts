import type { Point } from "../api/types";
import { pointAt, pointXY, type View } from "./points";

/** The distance between lines, in the drawing's units. Point (x, y) is drawn at (x, y) times this. */
export const cell = 100;

/** The drawing's box, and the rim between it and the squares around the outermost points. */
export type Frame = { x: number; y: number; width: number; height: number; rim: number; fontSize: number };

export function frameOf(view: View, withCoordinates: boolean): Frame {
  const columns = view.right - view.left + 1;
  const rows = view.bottom - view.top + 1;
  // Coordinates keep about the same size on screen, so they take more of a cell on a larger board.
  const fontSize = Math.round(11 + 1.8 * Math.max(columns, rows));
  const rim = withCoordinates ? Math.round(fontSize * 1.6) : 14;
  return {
    x: (view.left - 0.5) * cell - rim,
    y: (view.top - 0.5) * cell - rim,
    width: columns * cell + 2 * rim,
    height: rows * cell + 2 * rim,
    rim,
    fontSize,
  };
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
