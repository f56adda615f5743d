import type { JSX } from "preact";
import type { GoodMove, Mistake } from "../../api/types";
import { causeTitle, pointsText } from "../../common/findings";
import { t } from "../../strings";
import { Icon } from "../../ui";

/** A move that the review stops at. */
export type Moment = Mistake | GoodMove;

export const isMistake = (moment: Moment): moment is Mistake => "loss" in moment;

function Row({ moment }: { moment: Moment }): JSX.Element {
  const { number } = moment;
  const mistake = isMistake(moment) ? moment : undefined;
  const detail = mistake
    ? t(mistake.wonBack ? "review.item.solved" : "review.item", { number, points: pointsText(mistake.loss) })
    : t("review.item.good", { number });
  return (
    <>
      <span class={`review-badge ${mistake && !mistake.wonBack ? "" : "review-solved"}`}>
        {mistake?.wonBack ? <Icon name="check" /> : <span aria-hidden="true">{number}</span>}
      </span>
      <span>
        <b>{mistake ? causeTitle(mistake) : t("review.good.title")}</b>
        <small>{detail}</small>
      </span>
      <Icon name="next" />
    </>
  );
}

type Props = { moments: Moment[]; at: number; open: (moment: Moment) => void };

export function Moments({ moments, at, open }: Props): JSX.Element {
  return (
    <ol class="review-list">
      {moments.map((moment) => (
        <li key={moment.number}>
          <button type="button" aria-current={moment.number === at || undefined} onClick={() => open(moment)}>
            <Row moment={moment} />
          </button>
        </li>
      ))}
    </ol>
  );
}
