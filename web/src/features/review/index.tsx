// The review of a game. It has two scenes, as the game page has: overview.tsx and mistake.tsx.
import "./review.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import type { Color, Mistake, Review as ReviewView } from "../../api/types";
import { Board, opponent } from "../../board";
import { analyse } from "../../common/games/makeStudy";
import { ownColor } from "../../common/games/words";
import { lookup, t } from "../../strings";
import { BoardLayout, Icon, Loading, Problem, useTitle, useWheel } from "../../ui";
import { Graph } from "./Graph";
import { useMistakeScene } from "./mistake";
import { overviewScene } from "./overview";
import { usePosition, useReview } from "./useReview";

/** Where the player is in a review: the move, whether its mistake is open, and the mistakes put right. */
type Place = { at: number; opened: boolean; solved: ReadonlySet<number>; side?: Color };

/** Kept outside the page, so that coming back from a lesson finds the same place. */
const places = new Map<string, Place>();

/** The player's own side or, if they have none, the one that was behind at the end. */
function likelySide({ seats, leads }: ReviewView): Color {
  const leader = (leads.at(-1) ?? 0) > 0 ? "black" : "white";
  return ownColor(seats) ?? opponent(leader);
}

function ReviewPage({ id, review }: { id: string; review: ReviewView }): JSX.Element {
  const last = review.moves.length;
  const [place, setPlace] = useState(
    places.get(id + review.key) ?? { at: last, opened: false, solved: new Set<number>() },
  );
  places.set(id + review.key, place);
  const { at, opened, solved } = place;
  const change = (part: Partial<Place>): void => setPlace((earlier) => ({ ...earlier, ...part }));

  const side = place.side ?? likelySide(review);
  const mistakes = review.mistakes.filter(({ color }) => color === side);
  const mistake = opened ? mistakes.find(({ number }) => number === at) : undefined;
  const following = mistakes.find(({ number }) => number > at);
  const movesShown = mistake ? at - 1 : at;
  const position = usePosition(id, movesShown);

  const step = (to: number): void => change({ at: to, opened: false });
  const open = ({ number }: Mistake): void => change({ at: number, opened: true });
  const setSide = (chosen: Color): void => change({ side: chosen });
  const onAnalyse = (): void => void analyse(review.kind, id, movesShown);

  useWheel((by) => mistake || step(Math.min(Math.max(at + by, 0), last)));

  const mistakeScene = useMistakeScene({
    id,
    mistake,
    position,
    onSolved: () => change({ solved: new Set([...solved, at]) }),
    onAnalyse,
    onClose: () => step(at),
    onNext: following && (() => open(following)),
  });
  if (!position) return <Loading />;
  const { board, panel, controls } =
    mistakeScene ??
    overviewScene({ review, position, at, step, side, setSide, mistakes, solved, open, onAnalyse });

  const back = (
    <a class="review-back" href={review.kind === "study" ? `#/study/${id}?move=${at}` : `#/game/${id}`}>
      <Icon name="back" /> {t(`review.back.${review.kind}`)}
    </a>
  );
  return (
    <BoardLayout
      header={
        <div class="review-header">
          <h1>{t("review.name")}</h1>
          <Graph leads={review.leads} last={last} at={at} mistakes={mistakes} onStep={step} />
        </div>
      }
      board={<Board {...board} />}
      controls={controls}
    >
      {panel}
      {!mistakeScene && back}
    </BoardLayout>
  );
}

export function Review({ id }: { id: string }): JSX.Element {
  useTitle(t("review.name"));
  const { review, error } = useReview(id);
  if (error instanceof ApiError && error.code === "unreviewable") {
    return <Problem title={lookup(`review.refused.${error.params.reason}`, error.params) ?? error.message} />;
  }
  if (error) return <Problem title={t("review.missing")} error={error} />;
  return review ? <ReviewPage key={review.key} id={id} review={review} /> : <Loading />;
}
