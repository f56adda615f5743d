import type { JSX } from "preact";
import type { Point } from "../api/types";
import { at, cell, type Frame, type Side, starPoints } from "./geometry";
import { type Axes, columnName, inView, pointXY, range, rowName, type View } from "./points";

type LinesProps = { width: number; height: number; view: View; frame: Frame };

/** The grid and star points. Where the view cuts the board, lines run on past the last point and have no border. */
export function Lines({ width, height, view, frame: { rims } }: LinesProps): JSX.Element {
  const runOn = (side: Side): number => 0.5 + (rims[side].named ? 0 : rims[side].fade / cell);
  const left = Math.max(view.left - runOn("left"), 0) * cell;
  const top = Math.max(view.top - runOn("top"), 0) * cell;
  const right = Math.min(view.right + runOn("right"), width - 1) * cell;
  const bottom = Math.min(view.bottom + runOn("bottom"), height - 1) * cell;
  const columns = range(view.left, view.right).map((x) => ({
    d: `M${x * cell} ${top}V${bottom}`,
    edge: x === 0 || x === width - 1,
  }));
  const rows = range(view.top, view.bottom).map((y) => ({
    d: `M${left} ${y * cell}H${right}`,
    edge: y === 0 || y === height - 1,
  }));
  const path = (edge: boolean): string =>
    [...columns, ...rows].flatMap((line) => (line.edge === edge ? line.d : [])).join("");
  return (
    <g class="board-lines">
      <path d={path(false)} />
      <path d={path(true)} class="board-edge" />
      {starPoints(width, height)
        .filter((point) => inView(point, view))
        .map((point) => (
          <circle key={point} transform={at(point)} r={4 + Math.max(columns.length, rows.length) / 3} />
        ))}
    </g>
  );
}

type CoordinatesProps = { height: number; view: View; frame: Frame; axes: Axes; aim: Point | null };

/** Names the lines along the rim, and picks out the two that cross at the point aimed at. */
export function Coordinates({ height, view, frame, axes, aim }: CoordinatesProps): JSX.Element {
  const [aimX, aimY] = aim ? pointXY(aim) : [];
  const { rims } = frame;
  const inset = (side: Side): number => rims[side].fade + (rims[side].width - rims[side].fade) * 0.58;
  // On xy axes the far sides stay bare, which shows where the origin is.
  const places = (near: Side, far: Side, start: number, length: number): number[] => [
    ...(rims[near].named ? [start + inset(near)] : []),
    ...(rims[far].named && (axes === "go" || !rims[near].named) ? [start + length - inset(far)] : []),
  ];
  return (
    <g class="board-coordinates" font-size={frame.fontSize}>
      {range(view.left, view.right).map((x) => (
        <g key={x} class={x === aimX ? "board-aimed" : undefined}>
          {places("top", "bottom", frame.y, frame.height).map((y) => (
            <text key={y} x={x * cell} y={y} dy=".35em">
              {columnName(x, axes)}
            </text>
          ))}
        </g>
      ))}
      {range(view.top, view.bottom).map((y) => (
        <g key={`row${y}`} class={y === aimY ? "board-aimed" : undefined}>
          {places("left", "right", frame.x, frame.width).map((x) => (
            <text key={x} x={x} y={y * cell} dy=".35em">
              {rowName(y, height, axes)}
            </text>
          ))}
        </g>
      ))}
    </g>
  );
}
