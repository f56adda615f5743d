import "./sideChoice.css";
import type { JSX } from "preact";
import type { Color, Seats } from "../../api/types";
import { StoneIcon } from "../../board";
import { t } from "../../strings";
import { Choice } from "../../ui";
import { colors, seatName } from "./words";

type Props = { seats: Seats; side: Color; onChange: (side: Color) => void };

/** Whose moves of a game are looked at. */
export function SideChoice({ seats, side, onChange }: Props): JSX.Element {
  const options = colors.map((color) => ({
    value: color,
    label: (
      <>
        <StoneIcon color={color} /> <span class="side-name">{seatName(seats, color)}</span>
      </>
    ),
  }));
  return (
    <div class="side-choice">
      <Choice label={t("review.side")} value={side} onChange={onChange} options={options} />
    </div>
  );
}
