import type { JSX } from "preact";
import type { Color, Point, Position } from "../api/types";
import { at } from "./geometry";
import { inView, opponent, pointXY, type View } from "./points";

export const stoneRadius = 48;

type Props = {
  stones: Map<Point, Color>;
  view: View;
  dead: Set<Point>;
  /** The move to animate. */
  last: Position["last"];
  /** Leaves out shadows and grain. */
  flat: boolean;
};

/** Each shell lies at its own angle, the same one every time. */
function shellAngle(point: Point): number {
  const [x, y] = pointXY(point);
  return (x * 67 + y * 151 + x * y * 29) % 360;
}

export function StoneLayer({ stones, view, dead, last, flat }: Props): JSX.Element {
  const shown = [...stones].filter(([point]) => inView(point, view));
  return (
    <>
      <g class="stone-shadows">
        {!flat &&
          shown.map(
            ([point]) =>
              !dead.has(point) && <circle key={point} transform={at(point)} cx="4" cy="7" r="55" />,
          )}
      </g>
      <g>
        {shown.map(([point, color]) => (
          <g key={point} transform={at(point)} class={dead.has(point) ? "stone stone-dead" : "stone"}>
            <circle class={`stone-${color} ${point === last?.point ? "stone-placed" : ""}`} r={stoneRadius} />
            {color === "white" && !flat && (
              <use class="stone-grain" href="#shell-lines" transform={`rotate(${shellAngle(point)})`} />
            )}
          </g>
        ))}
      </g>
      <g key={last?.point}>
        {last?.captured.map((point) => (
          <g key={point} transform={at(point)}>
            <circle class={`stone-${opponent(last.color)} stone-captured`} r={stoneRadius} />
          </g>
        ))}
      </g>
    </>
  );
}
