// Names in the player's language. They stand apart so that a Diagram, which a report embeds, needs no strings.
import type { Color, Vertex } from "../api/types";
import { t } from "../strings";
import { type Axes, columnName, pointXY, rowName } from "./points";

/** A point as players say it. */
export function pointName(point: Vertex, height: number, axes: Axes = "go"): string {
  if (point === "pass") return t("board.pass");
  const [x, y] = pointXY(point);
  return axes === "go" ? columnName(x, axes) + rowName(y, height, axes) : `(${x}, ${y})`;
}

export function colorName(color: Color): string {
  return t(`common.${color}`);
}
