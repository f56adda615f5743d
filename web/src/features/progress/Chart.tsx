import type { JSX } from "preact";
import { locale, t } from "../../strings";

type Point = { at: string; value: number; low: number; high: number };
/** The scale ends on multiples of the unit, and name puts a value into words. */
type Props = { title: string; points: Point[]; unit: number; name: (value: number) => string };

const dateText = (iso: string): string => new Date(iso).toLocaleDateString(locale, { dateStyle: "medium" });

/** A line within a band. Points are evenly spaced, so that a busy evening is as easy to read as a quiet month. */
export function Chart({ title, points, unit, name }: Props): JSX.Element | null {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 2) return null;
  const bottom = Math.floor(Math.min(...points.map(({ low }) => low)) / unit) * unit;
  const top = Math.max(Math.ceil(Math.max(...points.map(({ high }) => high)) / unit) * unit, bottom + unit);
  const line = (key: "value" | "low" | "high"): string[] =>
    points.map((point, i) => `${i / (points.length - 1)},${(top - point[key]) / (top - bottom)}`);
  const [since, until] = [dateText(first.at), dateText(last.at)];
  const label = t("progress.chart", { title, from: name(first.value), to: name(last.value), since, until });
  return (
    <div class="chart small muted" role="img" aria-label={label}>
      <div class="chart-scale">
        <span>{name(top)}</span>
        <span>{name(bottom)}</span>
      </div>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={[...line("high"), ...line("low").reverse()].join(" ")} />
        <polyline points={line("value").join(" ")} />
      </svg>
      <div class="chart-dates">
        <span>{since}</span>
        {until !== since && <span>{until}</span>}
      </div>
    </div>
  );
}
