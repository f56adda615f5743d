import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Chain, Color, Point, Position } from "../api/types";
import { preferences } from "../storage/preferences";
import { t } from "../strings";
import { allowRepeat, announce } from "../ui";
import { describeChain, describeMove, pointDescriber } from "./describe";
import { at, cell, cutSides, type Frame, frameOf, rimShares } from "./geometry";
import { Coordinates, Lines } from "./Lines";
import { MarkLayer } from "./MarkLayer";
import type { Marks } from "./marks";
import { pointName } from "./names";
import { PointGrid } from "./PointGrid";
import { type Axes, pointXY, type View, wholeBoard } from "./points";
import { chainAt, isPosition, type Stones, stonesOf } from "./position";
import { StoneLayer, stoneRadius } from "./StoneLayer";
import { playSound } from "./sound";
import { Wood } from "./Wood";

/** Points narrower than this many pixels are too small for a finger to be sure of. */
const smallPoint = 32;
/** Nobody expects a second tap, so the board asks for it in words until it has had a few. */
let secondTapsToExplain = 3;
const noMarks: Marks = {};

export type BoardProps = {
  position: Position | Stones;
  marks?: Marks;
  axes?: Axes;
  /** Shows only this part of the board. */
  view?: View;
  /** The colour that a chosen empty point would get: it shows as a ghost stone, and a touch may need a second tap. */
  ghost?: Color | null;
  /** Choosing a stone shows its chain's liberties, and is not reported to onPoint. */
  inspect?: boolean;
  /** Marks chains with one liberty, unless the player has switched that off. */
  atari?: boolean;
  /** Hears of forbidden points too, so that the caller can say why they are. */
  onPoint?: (point: Point) => void;
  onHover?: (point: Point | null) => void;
};

function withLiberties(marks: Marks, chain: Chain | undefined): Marks {
  if (!chain) return marks;
  const info = [...(marks.highlights?.info ?? []), ...chain.stones];
  return { ...marks, liberties: chain.liberties, highlights: { ...marks.highlights, info } };
}

function fadesOf(frame: Frame): Record<string, string | undefined> {
  const [top, right, bottom, left] = rimShares(frame, "fade");
  return { "--fade-top": top, "--fade-right": right, "--fade-bottom": bottom, "--fade-left": left };
}

/** Sounds and announces each step forward. */
function useMoveFeedback(position: Position | null, axes: Axes): void {
  const heard = useRef(position?.number);
  useEffect(() => {
    if (position?.last && heard.current !== undefined && position.number > heard.current) {
      const { point, captured } = position.last;
      playSound(point === "pass" ? "pass" : captured.length > 0 ? "capture" : "stone");
      announce(describeMove(position, axes));
    }
    heard.current = position?.number;
  }, [position?.number]);
}

/** A wooden board as wide as its container. It takes input if it has onPoint or inspect. */
export function Board(props: BoardProps): JSX.Element {
  const { position, marks = noMarks, axes = "go", ghost, onPoint } = props;
  const { width, height } = position;
  const played = isPosition(position) ? position : null;
  const view = props.view ?? wholeBoard(position);
  const { coordinates, confirm, atari: atariWanted } = preferences.value;
  const cut = cutSides(view, position);
  const frame = frameOf(view, coordinates, cut);
  const stones = useMemo(() => stonesOf(position), [position]);

  useMoveFeedback(played, axes);

  const [hovered, setHovered] = useState<Point | null>(null);
  // A stone whose liberties are shown, or an empty point that waits for its second tap. It lapses when the stones change.
  const [selection, setSelection] = useState<{ point: Point; stamp: string } | null>(null);
  const stamp = useMemo(() => [...stones].join(), [stones]);
  const selected = selection?.stamp === stamp ? selection.point : null;
  const inspected = props.inspect ? chainAt(position, selected) : undefined;

  const canPlace = (point: Point | null): point is Point =>
    !!point && !!ghost && !stones.has(point) && !played?.forbidden.some((banned) => banned.point === point);
  const pending = canPlace(selected) ? selected : null;
  const aim = pending ?? hovered;

  function choose(point: Point, touchedSize?: number): void {
    const chain = props.inspect ? chainAt(position, point) : undefined;
    const needsSecondTap =
      touchedSize !== undefined && (confirm === "always" || (confirm === "auto" && touchedSize < smallPoint));
    if (chain) {
      setSelection(chain === inspected ? null : { point, stamp });
      announce(describeChain(chain, height, axes));
    } else if (needsSecondTap && canPlace(point) && point !== pending) {
      allowRepeat();
      setSelection({ point, stamp });
      announce(t("board.tapAgain", { point: pointName(point, height, axes) }));
    } else {
      if (point === pending) secondTapsToExplain--;
      setSelection(null);
      onPoint?.(point);
    }
  }

  function onAim(point: Point | null): void {
    setHovered(point);
    props.onHover?.(point);
  }

  const inAtari =
    props.atari && atariWanted ? played?.chains.filter((chain) => chain.liberties.length === 1) : [];
  const shownMarks = useMemo(() => withLiberties(marks, inspected), [marks, inspected]);
  const describe = useMemo(() => pointDescriber(position, shownMarks, axes), [position, shownMarks, axes]);
  const last = played?.last ?? null;
  const label = t("board.label", { width, height });
  const interactive = onPoint !== undefined || props.inspect;
  const pointable = canPlace(aim) || (aim !== null && (stones.has(aim) || !ghost) && !!onPoint);

  return (
    <div
      class={`board ${pointable ? "board-pointable" : ""} ${cut.length > 0 ? "board-cut" : ""}`}
      style={{ "--ratio": frame.width / frame.height, ...(cut.length > 0 && fadesOf(frame)) }}
    >
      <Wood />
      <svg
        viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
        role="img"
        aria-label={label}
        aria-hidden={interactive}
      >
        <Lines width={width} height={height} view={view} frame={frame} />
        {coordinates && <Coordinates height={height} view={view} frame={frame} axes={axes} aim={aim} />}
        {pending && <Crosshair point={pending} view={view} />}
        <StoneLayer stones={stones} view={view} dead={new Set(marks.dead)} last={last} flat={false} />
        <MarkLayer
          marks={shownMarks}
          stones={stones}
          width={width}
          view={view}
          last={last && stones.has(last.point) && !marks.dead?.includes(last.point) ? last.point : undefined}
          atari={inAtari?.flatMap((chain) => chain.stones) ?? []}
        />
        {canPlace(aim) && (
          <circle
            class={`stone-${ghost} ${pending ? "stone-pending" : "stone-ghost"}`}
            transform={at(aim)}
            r={stoneRadius}
          />
        )}
      </svg>
      {pending && secondTapsToExplain > 0 && (
        <p
          class={`board-cue ${2 * pointXY(pending)[1] < view.top + view.bottom ? "board-cue-low" : ""}`}
          aria-hidden="true"
        >
          {t("board.tapAgain", { point: pointName(pending, height, axes) })}
        </p>
      )}
      {interactive && (
        <PointGrid {...{ label, height, view, frame, axes, describe, onAim }} onChoose={choose} />
      )}
    </div>
  );
}

/** Lights the two lines through a point, which a finger would hide. */
function Crosshair({ point, view }: { point: Point; view: View }): JSX.Element {
  const [x, y] = pointXY(point);
  const d = `M${x * cell} ${view.top * cell}V${view.bottom * cell}M${view.left * cell} ${y * cell}H${view.right * cell}`;
  return <path class="board-crosshair" d={d} />;
}
