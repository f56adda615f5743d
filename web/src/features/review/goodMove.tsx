// A good move, beside the one that others would have played.
import type { GoodMove, Position } from "../../api/types";
import { pointName } from "../../board";
import { pointsText } from "../../common/findings";
import { t } from "../../strings";
import { Readable, Say } from "../../ui";
import { Back, Onward, type ReviewScene, type Tour } from "./tour";

/** The position is the one after the move, once it has arrived. */
export function goodMoveScene(
  { number, point, usual, gain }: GoodMove,
  position: Position,
  tour: Tour,
): ReviewScene {
  const { height } = position;
  const marks = { highlights: { good: [point] }, shapes: { [usual]: "cross" as const } };
  return {
    board: { position, marks: position.number === number ? marks : {}, inspect: true },
    heading: {
      title: t("review.good.title"),
      detail: t("review.good.move", { number, point: pointName(point, height) }),
    },
    panel: (
      <Readable class="review-mistake" about={String(number)}>
        <Say
          tone="good"
          text={t("review.good", { usual: pointName(usual, height), points: pointsText(gain) })}
        />
      </Readable>
    ),
    controls: (
      <>
        <Back {...tour} />
        <Onward {...tour} />
      </>
    ),
  };
}
