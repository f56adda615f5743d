import type { Color, Point } from "../api/types";

/** "go" names a point D4, counting rows from the bottom; "xy" names it (3, 5), from 0 at the top left. */
export type Axes = "go" | "xy";

/** A part of the board: its first and last columns and rows, counted from 0. */
export type View = { left: number; top: number; right: number; bottom: number };

const columnLetters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const letterA = "a".charCodeAt(0);

export function pointAt(x: number, y: number): Point {
  return String.fromCharCode(letterA + x, letterA + y);
}

export function pointXY(point: Point): [x: number, y: number] {
  return [point.charCodeAt(0) - letterA, point.charCodeAt(1) - letterA];
}

export function wholeBoard({ width, height }: { width: number; height: number }): View {
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

export function inView(point: Point, view: View): boolean {
  const [x, y] = pointXY(point);
  return x >= view.left && x <= view.right && y >= view.top && y <= view.bottom;
}

/** The view, with a line more around any of the points that it does not show. */
export function widened(view: View, points: Point[], board: { width: number; height: number }): View {
  const whole = wholeBoard(board);
  const outside = points.filter((point) => !inView(point, view)).map(pointXY);
  return {
    left: Math.max(whole.left, Math.min(view.left, ...outside.map(([x]) => x - 1))),
    top: Math.max(whole.top, Math.min(view.top, ...outside.map(([, y]) => y - 1))),
    right: Math.min(whole.right, Math.max(view.right, ...outside.map(([x]) => x + 1))),
    bottom: Math.min(whole.bottom, Math.max(view.bottom, ...outside.map(([, y]) => y + 1))),
  };
}

export function columnName(x: number, axes: Axes): string {
  return axes === "go" ? columnLetters.charAt(x) : String(x);
}

export function rowName(y: number, height: number, axes: Axes): string {
  return String(axes === "go" ? height - y : y);
}

/** The point that "d4", or "3,5" or "35" on xy axes, names. It may lie off the board. */
export function parsePointName(text: string, height: number, axes: Axes): Point | undefined {
  const [, column, row] = (axes === "go" ? /^([a-hj-z])(\d\d?)$/i : /^(\d),?(\d)$/).exec(text) ?? [];
  if (column === undefined) return undefined;
  if (axes === "xy") return pointAt(Number(column), Number(row));
  return pointAt(columnLetters.indexOf(column.toUpperCase()), height - Number(row));
}

export function opponent(color: Color): Color {
  return color === "black" ? "white" : "black";
}

/** The whole numbers from first to last. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
