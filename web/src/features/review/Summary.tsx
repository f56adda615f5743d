import type { JSX } from "preact";
import type { Color, Summary as SummaryView } from "../../api/types";
import { colorName } from "../../board";
import { lookup, t } from "../../strings";
import { Practice } from "./Practice";

type Props = { summary: SummaryView; side: Color; hasMistakes: boolean; onTurn: (number: number) => void };

/** Three lines: where the game turned, the habit behind the side's mistakes, and what to practise. */
export function Summary({ summary, side, hasMistakes, onTurn }: Props): JSX.Element {
  const { course, number, leader } = summary.story;
  const advice = summary[side];
  return (
    <dl class="review-lines">
      <dt>{t("review.summary.game")}</dt>
      <dd>
        {lookup(`review.story.${course}`, { number, leader: colorName(leader) })}{" "}
        {number > 0 && (
          <button type="button" class="inline-button" onClick={() => onTurn(number)}>
            {t("review.summary.see")}
          </button>
        )}
      </dd>
      <dt>{t("review.summary.habit")}</dt>
      <dd>{t(`review.habit.${advice?.habit ?? "none"}`)}</dd>
      <dt>{t("review.summary.practise")}</dt>
      <dd>
        {advice?.lesson || advice?.theme ? (
          <Practice {...advice} />
        ) : hasMistakes ? (
          t("review.summary.tryAgain")
        ) : (
          <a href="#/puzzles/mixed">{t("puzzles.title")}</a>
        )}
      </dd>
    </dl>
  );
}
