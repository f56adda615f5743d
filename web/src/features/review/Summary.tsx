import type { JSX } from "preact";
import type { Color, Summary as SummaryView } from "../../api/types";
import { colorName } from "../../board";
import { lookup, t } from "../../strings";
import { Practice } from "./Practice";

type Props = {
  summary: SummaryView;
  side: Color;
  own: Color | undefined;
  hasMistakes: boolean;
  onTurn: (number: number) => void;
};

/** Three lines: where the game turned, the habit behind the side's mistakes, and what to practise. */
export function Summary({ summary, side, own, hasMistakes, onTurn }: Props): JSX.Element {
  const { course, number, leader } = summary.story;
  const teller = own && (leader === own ? "you" : "other");
  const story =
    lookup(`review.story.${course}.${teller}`, { number }) ??
    lookup(`review.story.${course}`, { number, leader: colorName(leader) });
  const advice = summary[side];
  return (
    <div class="review-lines">
      <p>
        <b>{story}</b>{" "}
        {number > 0 && (
          <button type="button" class="inline-button" onClick={() => onTurn(number)}>
            {t("review.summary.see")}
          </button>
        )}
      </p>
      <p>
        <b>
          {own === side
            ? t("review.summary.habit")
            : t("review.summary.habitOf", { player: colorName(side) })}
        </b>{" "}
        {t(`review.habit.${advice?.habit ?? "none"}`)}
      </p>
      <p>
        <b>{t("review.summary.practise")}</b>{" "}
        {advice?.lesson || advice?.theme ? (
          <Practice {...advice} />
        ) : hasMistakes ? (
          t("review.summary.tryAgain")
        ) : (
          <a href="#/puzzles/mixed">{t("puzzles.title")}</a>
        )}
      </p>
    </div>
  );
}
