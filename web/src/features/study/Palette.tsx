import type { JSX } from "preact";
import type { Color, Point, Shape } from "../../api/types";
import { colorName, StoneIcon } from "../../board";
import { colors } from "../../common/games/words";
import { t } from "../../strings";
import { Choice } from "../../ui";
import type { Change } from "./desk";

/** What choosing a point puts there while editing. */
export type Brush = Color | Shape | "label";

const glyphs = {
  triangle: "M12 5l8 14H4z",
  square: "M5.5 5.5h13v13h-13z",
  circle: "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  cross: "M6 6l12 12M18 6L6 18",
  label: "M6 19l6-14 6 14M8.2 14.5h7.6",
};
const brushes: Brush[] = [...colors, "triangle", "square", "circle", "cross", "label"];

export function isStone(brush: Brush): brush is Color {
  return brush === "black" || brush === "white";
}

export function paint(brush: Brush, point: Point): Change {
  return isStone(brush) ? { type: "setup", color: brush, point } : { type: "mark", mark: brush, point };
}

function BrushLabel({ brush }: { brush: Brush }): JSX.Element {
  return (
    <>
      {isStone(brush) ? (
        <StoneIcon color={brush} />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={glyphs[brush]} />
        </svg>
      )}
      <span class="visually-hidden">{t(`study.brush.${brush}`)}</span>
    </>
  );
}

type Props = { brush: Brush; toMove: Color; onBrush: (brush: Brush) => void; edit: (edit: Change) => void };

export function Palette({ brush, toMove, onBrush, edit }: Props): JSX.Element {
  return (
    <div class="study-palette">
      <Choice
        label={t("study.brush")}
        value={brush}
        options={brushes.map((value) => ({ value, label: <BrushLabel brush={value} /> }))}
        onChange={onBrush}
      />
      <Choice<Color>
        label={t("study.turn")}
        value={toMove}
        options={colors.map((value) => ({ value, label: colorName(value) }))}
        onChange={(color) => edit({ type: "turn", color })}
      />
    </div>
  );
}
