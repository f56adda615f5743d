// A good move, beside the one that others would have played.
import type { GoodMove, Position } from "../../api/types";
import { pointName, type Scene } from "../../board";
import { t } from "../../strings";
import { Say } from "../../ui";
import { Caption } from "./Caption";
import { Heading } from "./Heading";
import { Back, Onward, type Tour } from "./tour";
import { pointsText } from "./words";

/** The position is the one after the move, once it has arrived. */
export function goodMoveScene(
  { number, point, usual, gain }: GoodMove,
  position: Position,
  tour: Tour,
): Scene {
  const { height } = position;
  const marks = { highlights: { good: [point] }, shapes: { [usual]: "cross" as const } };
  return {
    board: { position, marks: position.number === number ? marks : {}, inspect: true },
    panel: (
      <div class="review-mistake">
        <Caption onAnalyse={tour.onAnalyse}>
          <Heading
            title={t("review.good.title")}
            detail={t("review.good.move", { number, point: pointName(point, height) })}
          />
        </Caption>
        <Say
          tone="good"
          text={t("review.good", { usual: pointName(usual, height), points: pointsText(gain) })}
        />
      </div>
    ),
    controls: (
      <>
        <Back {...tour} />
        <Onward {...tour} />
      </>
    ),
  };
}
