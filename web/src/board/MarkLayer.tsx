import type { JSX } from "preact";
import type { Color, Point, Shape } from "../api/types";
import { at } from "./geometry";
import type { Candidate, Marks } from "./marks";
import { inView, pointAt, type View } from "./points";
import { stoneRadius } from "./StoneLayer";

const shapePaths: Record<Shape, string> = {
  circle: "M-23 0a23 23 0 1 0 46 0a23 23 0 1 0-46 0",
  square: "M-21-21h42v42h-42z",
  triangle: "M0-28L25 16h-50z",
  cross: "M-19-19l38 38M19-19l-38 38",
};

/** Ownership weaker than this is not drawn. */
const faintestOwnership = 0.15;
/** On a phone, a candidate's figure can be read on a board of up to so many lines. */
const finestFigures = 9;

type Props = {
  marks: Marks;
  stones: Map<Point, Color>;
  width: number;
  view: View;
  last: Point | undefined;
  atari: Point[];
};

function labelSize(text: string): number {
  return [52, 52, 44, 36][text.length] ?? 30;
}

function CandidateDisc({ letter, text, detail, tone = "info" }: Candidate): JSX.Element {
  return (
    <g class={`mark-candidate tone-${tone}`}>
      <circle r="46" />
      <text y={detail ? -11 : 0} dy=".35em" font-size={Math.min(labelSize(text ?? ""), detail ? 33 : 50)}>
        {text}
      </text>
      <text y="21" dy=".35em" font-size="25" font-weight="400">
        {detail}
      </text>
      <text class="mark-letter" dy=".35em" font-size="76">
        {letter}
      </text>
    </g>
  );
}

/** A small square in the owner's colour; a stone on its own side's point needs none. */
function ownerSquare(owner: Color, strength: number, stone: Color | undefined): JSX.Element | null {
  const side = Math.round(10 + 20 * strength);
  if (owner === stone || strength < faintestOwnership) return null;
  return <rect class={`mark-owner-${owner}`} x={-side / 2} y={-side / 2} width={side} height={side} rx="4" />;
}

export function MarkLayer({ marks, stones, width, view, last, atari }: Props): JSX.Element {
  const { labels = {}, shapes = {}, ghosts = {} } = marks;
  const drawn: JSX.Element[] = [];

  function draw(kind: string, point: Point, art: JSX.Element | null): void {
    if (!art || !inView(point, view)) return;
    const ground = ghosts[point] ?? stones.get(point) ?? "wood";
    drawn.push(
      <g key={kind + point} transform={at(point)} class={`on-${ground}`} data-mark={kind}>
        {art}
      </g>,
    );
  }

  marks.ownership?.forEach((value, index) => {
    const point = pointAt(index % width, Math.floor(index / width));
    draw("ownership", point, ownerSquare(value > 0 ? "black" : "white", Math.abs(value), stones.get(point)));
  });
  for (const owner of ["black", "white"] as const) {
    for (const point of marks.territory?.[owner] ?? [])
      draw("territory", point, ownerSquare(owner, 1, undefined));
  }
  for (const [point, color] of Object.entries(ghosts)) {
    draw("ghost", point, <circle class={`stone-${color} mark-ghost`} r={stoneRadius} />);
  }
  // One ring is enough for a stone.
  const ringed = new Set(Object.values(marks.highlights ?? {}).flat());
  for (const point of atari) {
    if (!ringed.has(point)) draw("atari", point, <circle class="mark-atari" r="42" />);
  }
  if (last && !labels[last] && !shapes[last]) draw("last", last, <circle class="mark-last" r="19" />);
  for (const point of new Set(marks.liberties))
    draw("liberty", point, <circle class="mark-liberty" r="16" />);
  const candidates = new Set(marks.candidates?.map(({ point }) => point));
  for (const [tone, points = []] of Object.entries(marks.highlights ?? {})) {
    for (const point of new Set(points)) {
      // A candidate's disc would hide a smaller ring.
      const radius = candidates.has(point) ? 53 : stones.has(point) ? 45 : 36;
      draw(tone, point, <circle class={`mark-highlight tone-${tone}`} r={radius} />);
    }
  }
  for (const [point, shape] of Object.entries(shapes)) {
    draw(shape, point, <path class="mark-shape" d={shapePaths[shape]} />);
  }
  for (const [point, text] of Object.entries(labels)) {
    const label = (
      <>
        {!stones.has(point) && !ghosts[point] && <circle class="mark-clearing" r="32" />}
        <text class="mark-label" dy=".35em" font-size={labelSize(text)}>
          {text}
        </text>
      </>
    );
    draw("label", point, label);
  }
  // Last, so that a record's label or shape does not cover its figure.
  for (const candidate of marks.candidates ?? [])
    draw("candidate", candidate.point, <CandidateDisc {...candidate} />);
  return <g class={view.right - view.left >= finestFigures ? "marks-fine" : undefined}>{drawn}</g>;
}
