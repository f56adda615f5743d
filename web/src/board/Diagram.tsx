import type { JSX } from "preact";
import type { BoardProps } from "./Board";
import { frameOf } from "./geometry";
import { Coordinates, Lines } from "./Lines";
import { MarkLayer } from "./MarkLayer";
import { type Axes, wholeBoard } from "./points";
import { stonesOf } from "./position";
import { StoneLayer } from "./StoneLayer";

type Props = Pick<BoardProps, "position" | "marks" | "view"> & {
  /** Names the lines. */
  axes?: Axes;
};

/** A small, still picture, cheap enough to show by the dozen. The text beside it carries the meaning. */
export function Diagram({ position, marks = {}, view = wholeBoard(position), axes }: Props): JSX.Element {
  const { width, height } = position;
  const frame = frameOf(view, axes !== undefined);
  const stones = stonesOf(position);
  return (
    <div class="board board-diagram" style={{ "--ratio": frame.width / frame.height }}>
      <svg viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`} aria-hidden="true">
        <Lines width={width} height={height} view={view} frame={frame} />
        {axes && <Coordinates height={height} view={view} frame={frame} axes={axes} aim={null} />}
        <StoneLayer stones={stones} view={view} dead={new Set(marks.dead)} last={null} flat />
        <MarkLayer marks={marks} stones={stones} width={width} view={view} last={undefined} atari={[]} />
      </svg>
    </div>
  );
}
