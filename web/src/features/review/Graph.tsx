import type { CSSProperties, JSX, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import type { Color } from "../../api/types";
import { colors, leadText } from "../../common/games/words";
import { t } from "../../strings";
import { isMistake, type Moment } from "./Moments";

/** The graph reaches at least this many points each way, so that an even game looks even. */
const leastRange = 12;
/** Room for a dot at the highest point, as a percentage of the height. */
const margin = 11;
/** A tap this many pixels from a marked move means that move. */
const snapPixels = 10;

type Props = {
  leads: number[];
  own: Color | undefined;
  last: number;
  at: number;
  moments: Moment[];
  onStep: (to: number) => void;
};

/** Who leads after each move: Black above the line, White below. It is a slider over the moves. */
export function Graph({ leads, own, last, at, moments, onStep }: Props): JSX.Element {
  // The side that never led keeps a strip, and the other has the rest of the height.
  const least = Math.max(leastRange, ...leads.map((lead) => Math.abs(lead) / 2.5));
  const [above, below] = [Math.max(least, ...leads), -Math.min(-least, ...leads)];
  // Both are percentages of the plot.
  const x = (number: number): number => (100 * number) / last;
  const y = (lead: number): number => margin + ((100 - 2 * margin) * (above - lead)) / (above + below);
  const even = y(0);
  const line = leads.map((lead, number) => `${x(number).toFixed(2)} ${y(lead).toFixed(2)}`).join("L");
  const area = `M0 ${even}L${line}V${even}Z`;
  const place = (number: number): CSSProperties => ({
    left: `${x(number)}%`,
    top: `${y(leads[number] ?? 0)}%`,
  });

  function point(event: TargetedPointerEvent<HTMLElement>, snap: number): void {
    const { left, width } = (event.currentTarget.firstElementChild as Element).getBoundingClientRect();
    const exact = (last * (event.clientX - left)) / width;
    const pixelsTo = (number: number): number => (Math.abs(number - exact) * width) / last;
    const [near] = moments
      .map(({ number }) => number)
      .filter((number) => pixelsTo(number) < snap)
      .sort((a, b) => pixelsTo(a) - pixelsTo(b));
    onStep(near ?? Math.min(Math.max(Math.round(exact), 0), last));
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    point(event, snapPixels);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const targets: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowDown: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at + 1,
      PageDown: at - 10,
      PageUp: at + 10,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(Math.min(Math.max(target, 0), last));
  }

  const lead = leads[at];
  const where = t("play.history", { number: at, total: last });
  return (
    <div
      class="graph"
      style={{ "--even": `${even}%` }}
      role="slider"
      tabIndex={0}
      aria-label={t("review.graph")}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={at}
      aria-valuetext={lead === undefined ? where : `${where}. ${leadText(lead, own)}`}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && point(event, 0)}
      onKeyDown={onKeyDown}
    >
      <div class="graph-plot">
        {leads.length > 0 && (
          <>
            <svg
              viewBox={`0 0 100 ${even}`}
              style={{ height: `${even}%` }}
              preserveAspectRatio="none"
              aria-hidden="true"
            >
              <path class="graph-black" d={area} />
            </svg>
            <svg
              viewBox={`0 ${even} 100 ${100 - even}`}
              style={{ height: `${100 - even}%` }}
              preserveAspectRatio="none"
              aria-hidden="true"
            >
              <path class="graph-white" d={area} />
            </svg>
          </>
        )}
        <span class="graph-cursor" style={{ left: `${x(at)}%` }} />
        {moments.map((moment) => (
          <span
            key={moment.number}
            class={`graph-dot ${isMistake(moment) ? "graph-mistake" : "graph-good"}`}
            style={place(moment.number)}
          />
        ))}
        {lead !== undefined && <span class="graph-dot" style={place(at)} />}
      </div>
      {colors.map((color) => (
        <span key={color} class="graph-side">
          {t(`review.graph.${color === own ? "you" : color}`)}
        </span>
      ))}
    </div>
  );
}
