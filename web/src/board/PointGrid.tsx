import type { JSX, TargetedKeyboardEvent } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Point } from "../api/types";
import { t } from "../strings";
import { toastRefusal } from "../ui";
import { type Frame, rimShares } from "./geometry";
import { type Axes, inView, parsePointName, pointAt, pointXY, range, type View } from "./points";

type Props = {
  label: string;
  height: number;
  view: View;
  frame: Frame;
  axes: Axes;
  describe: (point: Point) => string;
  /** The mouse or the keyboard's cursor is over a point, or has left. */
  onAim: (point: Point | null) => void;
  /** For a touch, touchedSize is the point's width in pixels. */
  onChoose: (point: Point, touchedSize?: number) => void;
};

function pointOf(event: Event): Point | null {
  return (event.target as HTMLElement).dataset.point ?? null;
}

/** Where a key takes the cursor; the result may lie outside the view. */
function stepped(key: string, from: Point, view: View): Point | undefined {
  const [x, y] = pointXY(from);
  const targets: Record<string, Point> = {
    ArrowLeft: pointAt(x - 1, y),
    ArrowRight: pointAt(x + 1, y),
    ArrowUp: pointAt(x, y - 1),
    ArrowDown: pointAt(x, y + 1),
    Home: pointAt(view.left, y),
    End: pointAt(view.right, y),
    PageUp: pointAt(x, view.top),
    PageDown: pointAt(x, view.bottom),
  };
  return targets[key];
}

/** What has been typed after one more key: a letter, or a third digit, starts afresh. */
function typedAfter(typed: string, key: string, axes: Axes): string {
  if (key === "Backspace") return typed.slice(0, -1);
  if (axes === "xy") return /^\d$/.test(typed) ? `${typed},${key}` : key;
  return /\d/.test(key) ? typed + key : key.toUpperCase();
}

/** The board's input: an unseen grid of named points over the drawing, for mouse, touch, keyboard and screen reader. */
export function PointGrid({
  label,
  height,
  view,
  frame,
  axes,
  describe,
  onAim,
  onChoose,
}: Props): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const touching = useRef(false);
  const helpId = useId();
  const [lastFocused, setLastFocused] = useState<Point | null>(null);
  const [typed, setTyped] = useState("");
  const centre = pointAt((view.left + view.right) >> 1, (view.top + view.bottom) >> 1);
  const cursor = lastFocused && inView(lastFocused, view) ? lastFocused : centre;

  function focus(point: Point | undefined): void {
    if (point && inView(point, view))
      grid.current?.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
  }

  function chooseByKey(point: Point): void {
    const named = typed ? parsePointName(typed, height, axes) : point;
    if (named && inView(named, view)) onChoose(named);
    else toastRefusal(t("board.noSuchPoint", { text: typed }));
    setTyped("");
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const from = pointOf(event) ?? cursor;
    const step = stepped(key, from, view);
    if (step || (key === "Escape" && typed)) {
      setTyped("");
      focus(step);
    } else if (/^[a-z\d]$/i.test(key) || key === "Backspace") {
      const text = typedAfter(typed, key, axes);
      setTyped(text);
      focus(parsePointName(text, height, axes));
    } else if (key === "Enter" || key === " ") {
      const betweenCoordinates = key === " " && typed.length === 1;
      if (!betweenCoordinates && !event.repeat) chooseByKey(from);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <>
      {/* biome-ignore-start lint/a11y/useSemanticElements: a table could not be laid over the drawing as exactly */}
      {/* biome-ignore-start lint/a11y/useFocusableInteractive: only the cells take the focus */}
      <div
        ref={grid}
        class="board-grid"
        role="grid"
        aria-label={label}
        aria-describedby={helpId}
        style={{ inset: rimShares(frame, "width").join(" ") }}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          touching.current = event.pointerType === "touch";
        }}
        // A click leaves the focus where it was, so the arrow keys go on stepping through the moves.
        onMouseDown={(event) => event.preventDefault()}
        onPointerOver={(event) => event.pointerType !== "touch" && onAim(pointOf(event))}
        onPointerLeave={() => onAim(null)}
        onClick={(event) => {
          const point = pointOf(event);
          if (point)
            onChoose(point, touching.current ? (event.target as HTMLElement).offsetWidth : undefined);
          touching.current = false;
        }}
        onFocusIn={(event) => {
          setLastFocused(pointOf(event));
          onAim(pointOf(event));
        }}
        onFocusOut={(event) => {
          if (grid.current?.contains(event.relatedTarget as Node | null)) return;
          setTyped("");
          onAim(null);
        }}
      >
        {range(view.top, view.bottom).map((y) => (
          <div key={y} role="row">
            {range(view.left, view.right).map((x) => {
              const point = pointAt(x, y);
              return (
                <div
                  key={x}
                  role="gridcell"
                  data-point={point}
                  aria-label={describe(point)}
                  tabIndex={point === cursor ? 0 : -1}
                />
              );
            })}
          </div>
        ))}
      </div>
      {/* biome-ignore-end lint/a11y/useFocusableInteractive: see above */}
      {/* biome-ignore-end lint/a11y/useSemanticElements: see above */}
      <p id={helpId} hidden>
        {t(`board.help.${axes}`)}
      </p>
      {typed && <p class="board-typed">{typed}</p>}
    </>
  );
}
