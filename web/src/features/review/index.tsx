// The review of a game. It has scenes, as the game page has: overview.tsx, mistake.tsx and goodMove.tsx.
import "./review.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, api } from "../../api/client";
import type { Color, Review as ReviewView } from "../../api/types";
import { Board, opponent } from "../../board";
import { analyse } from "../../common/games/makeStudy";
import { ownColor } from "../../common/games/words";
import { lookup, t } from "../../strings";
import { BoardLayout, Icon, Loading, Problem, route, toastError, useTitle, useWheel } from "../../ui";
import { Graph } from "./Graph";
import { goodMoveScene } from "./goodMove";
import { isMistake, type Moment } from "./Moments";
import { useMistakeScene } from "./mistake";
import { overviewScene } from "./overview";
import { type LiveReview, usePosition, useReview } from "./useReview";

/** Where the player is in a review: the move, whether it is open, the one that last was, and whether they have moved at all. */
type Place = { at: number; opened: boolean; reached: number; moved?: boolean; side?: Color };

/** Kept outside the page, so that coming back from a lesson finds the same place. */
const places = new Map<string, Place>();

/** The player's own side or, if they have none, the one that was behind at the end. */
function likelySide({ seats, leads }: ReviewView): Color {
  const leader = (leads.at(-1) ?? 0) > 0 ? "black" : "white";
  return ownColor(seats) ?? opponent(leader);
}

/** The end of the game, or else the move that the address names. */
function firstPlace({ moves }: ReviewView, number: number): Place {
  const move = moves[number - 1];
  return move
    ? { at: number, opened: true, reached: number, moved: true, side: move.color }
    : { at: moves.length, opened: false, reached: 0 };
}

type Props = { id: string; review: ReviewView; move: number; mark: LiveReview["mark"] };

function ReviewPage({ id, review, move, mark }: Props): JSX.Element {
  const last = review.moves.length;
  const memory = `${id} ${review.key} ${move}`;
  const [place, setPlace] = useState(places.get(memory) ?? firstPlace(review, move));
  places.set(memory, place);
  const { at, opened, reached, moved = false } = place;
  const change = (part: Partial<Place>): void => setPlace((earlier) => ({ ...earlier, ...part }));

  const side = place.side ?? likelySide(review);
  const moments = [...review.mistakes, ...review.praised]
    .filter(({ color }) => color === side)
    .sort((a, b) => a.number - b.number);
  const moment = opened ? moments.find(({ number }) => number === at) : undefined;
  const mistake = moment && isMistake(moment) ? moment : undefined;
  const following = moments.find(({ number }) => number > at);
  const movesShown = mistake ? at - 1 : at;
  const position = usePosition(id, movesShown);

  const step = (to: number): void => change({ at: to, opened: false, moved: true });
  const open = ({ number }: Moment): void => change({ at: number, opened: true, reached: number });
  const setSide = (chosen: Color): void => change({ side: chosen, reached: 0 });
  const onAnalyse = (): void => void analyse(review.kind, id, movesShown);
  const tour = { onAnalyse, onClose: () => step(at), onNext: following && (() => open(following)) };

  useWheel((by) => moment || step(Math.min(Math.max(at + by, 0), last)));

  const mistakeScene = useMistakeScene({
    id,
    mistake,
    position,
    tour,
    onWonBack: () => mark(at, { wonBack: true }),
    onKeep: () =>
      api
        .post(`games/${id}/review/puzzle`, { number: at })
        .then(() => mark(at, { puzzle: true }), toastError),
  });
  if (!position) return <Loading />;
  const { board, panel, controls } =
    mistakeScene ??
    (moment && !isMistake(moment)
      ? goodMoveScene(moment, position, tour)
      : overviewScene({
          id,
          review,
          position,
          at,
          step,
          side,
          setSide,
          moments,
          reached,
          moved,
          open,
          onAnalyse,
        }));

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
          <Graph leads={review.leads} last={last} at={at} moments={moments} onStep={step} />
        </div>
      }
      board={<Board {...board} />}
      controls={controls}
    >
      {panel}
      {!moment && back}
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
  const move = Number(route.value.query.get("move"));
  return review ? (
    <ReviewPage key={`${review.key} ${move}`} id={id} move={move} review={review} mark={mark} />
  ) : (
    <Loading />
  );
}
