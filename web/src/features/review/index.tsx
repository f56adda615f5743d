// The review of a game. It has scenes, as the game page has: overview.tsx, mistake.tsx, examined.tsx and goodMove.tsx.
import "./review.css";
import type { JSX } from "preact";
import { ApiError, api } from "../../api/client";
import type { Review as ReviewView } from "../../api/types";
import { Board } from "../../board";
import { analyse } from "../../common/games/makeStudy";
import { usePosition } from "../../common/games/usePosition";
import { ownColor } from "../../common/games/words";
import { lookup, t } from "../../strings";
import { BoardLayout, Icon, Loading, Problem, toastError, useTitle, useWheel } from "../../ui";
import { Caption } from "./Caption";
import { examiningScene, useExamined } from "./examined";
import { Graph } from "./Graph";
import { goodMoveScene } from "./goodMove";
import { Heading } from "./Heading";
import { isMistake } from "./Moments";
import { useMistakeScene } from "./mistake";
import { overviewScene } from "./overview";
import type { ReviewScene } from "./tour";
import { usePlace } from "./usePlace";
import { type LiveReview, useReview } from "./useReview";

type Props = { id: string; review: ReviewView; mark: LiveReview["mark"] };

function ReviewPage({ id, review, mark }: Props): JSX.Element {
  const last = review.moves.length;
  const own = ownColor(review.seats);
  const place = usePlace(id, review);
  const { at, moments, moment, examined, step, open } = place;
  const close = useExamined(id, examined, () => step(at));
  const mistake = moment && isMistake(moment) ? moment : (close.mistake ?? undefined);
  const note: typeof close.mark = examined ? close.mark : (change) => mark(at, change);
  const isOpen = Boolean(moment ?? examined);
  const following = moments.find(({ number }) => number > at);
  const movesShown = mistake || examined ? at - 1 : at;
  const position = usePosition(id, movesShown);

  const onAnalyse = (): void => void analyse(review.kind, id, movesShown);
  const tour = { onClose: () => step(at), onNext: following && (() => open(following)) };

  useWheel((by) => isOpen || step(Math.min(Math.max(at + by, 0), last)));

  const mistakeScene = useMistakeScene({
    id,
    edition: review.key,
    own,
    mistake,
    position,
    tour,
    onWonBack: () => note({ wonBack: true }),
    onKeep: () =>
      api.post(`games/${id}/review/puzzle`, { number: at }).then(() => note({ puzzle: true }), toastError),
  });
  if (!position) return <Loading />;
  const { heading, board, panel, controls }: ReviewScene =
    mistakeScene ??
    (moment && !isMistake(moment)
      ? goodMoveScene(moment, position, tour)
      : examined
        ? examiningScene(examined, close.mistake === null, position, tour)
        : overviewScene({ ...place, id, review, position, onAnalyse }));

  const back = (
    <a
      class="review-link review-back"
      href={review.kind === "study" ? `#/study/${id}?move=${at}` : `#/game/${id}`}
    >
      <Icon name="back" /> {t(`review.back.${review.kind}`)}
    </a>
  );
  return (
    <BoardLayout
      header={
        <div class="review-header">
          <h1>{t("review.name")}</h1>
          <Graph leads={review.leads} own={own} last={last} at={at} moments={moments} onStep={step} />
          {heading && (
            <Caption onAnalyse={onAnalyse}>
              <Heading {...heading} />
            </Caption>
          )}
        </div>
      }
      board={<Board {...board} />}
      controls={controls}
    >
      {panel}
      {!isOpen && back}
    </BoardLayout>
  );
}

export function Review({ id }: { id: string }): JSX.Element {
  useTitle(t("review.name"));
  const { review, error, mark } = useReview(id);
  if (error instanceof ApiError && error.code === "unreviewable") {
    return <Problem title={lookup(`review.refused.${error.params.reason}`, error.params) ?? error.message} />;
  }
  if (error) return <Problem title={t("review.missing")} error={error} />;
  return review ? <ReviewPage key={review.key} id={id} review={review} mark={mark} /> : <Loading />;
}
