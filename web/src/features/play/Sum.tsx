import type { JSX } from "preact";
import type { Color, Count, Point, Settings } from "../../api/types";
import { colorName, type Marks, StoneIcon } from "../../board";
import { colors } from "../../common/games/words";
import { t } from "../../strings";

export type Term = "stones" | "territory" | "prisoners" | "handicap" | "komi";

/** What is added up for each side. */
export function termsOf({ scoring }: Settings, count: Count): Term[] {
  const terms: Term[] = scoring === "area" ? ["stones", "territory"] : ["territory", "prisoners"];
  return count.white.handicap > 0 ? [...terms, "handicap", "komi"] : [...terms, "komi"];
}

export function countMarks({ black, white, dead, seki, open, protective = [], undecided }: Count): Marks {
  const each = <T extends string>(points: Point[], mark: T): Record<Point, T> =>
    Object.fromEntries(points.map((point) => [point, mark]));
  const settledSeki = seki.filter((point) => !undecided.includes(point));
  return {
    dead,
    territory: { black: black.points, white: white.points },
    shapes: { ...each(settledSeki, "triangle"), ...each(protective, "cross") },
    labels: each(undecided, "?"),
    highlights: { warn: open },
  };
}

type Props = {
  settings: Settings;
  count: Count;
  /** Leaves blank the figures that a walk through the count has not reached. */
  shows?: (color: Color, term: Term | "total") => boolean;
};

/** The count as a sum. */
export function Sum({ settings, count, shows = () => true }: Props): JSX.Element {
  const columns = [...termsOf(settings, count), "total"] as const;
  return (
    <table class="sum" aria-label={t("count.sum")}>
      <thead>
        <tr>
          <td />
          {columns.map((term) => (
            <th key={term} scope="col">
              {t(`count.${term}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {colors.map((color) => (
          <tr
            key={color}
            class={count.result.winner === color && shows(color, "total") ? "sum-winner" : undefined}
          >
            <th scope="row">
              <StoneIcon color={color} /> <span>{colorName(color)}</span>
            </th>
            {columns.map((term) => (
              <td key={term}>{shows(color, term) ? count[color][term] : ""}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
