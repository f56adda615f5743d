// The whole game: how far the review has come, the list of mistakes, and a word on the move on show.
import type { JSX } from "preact";
import type { Color, Mistake, Position, Review, ReviewedMove } from "../../api/types";
import type { Scene } from "../../board";
import { colorName, type Marks, pointName, StoneIcon } from "../../board";
import { colors, leadText, ownColor, seatName } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Choice, Icon, Progress, Say, StepButtons, useAnnounced } from "../../ui";
import { Caption } from "./Caption";
import { PlayedLike } from "./PlayedLike";
import { betterText, causeTitle, pointsText } from "./words";

/** A smaller loss is within the estimate's own error. */
const notableLoss = 2;

type Overview = {
  review: Review;
  position: Position;
  at: number;
  step: (to: number) => void;
  side: Color;
  setSide: (side: Color) => void;
  /** The side's mistakes. */
  mistakes: Mistake[];
  /** The numbers of those that have been put right. */
  solved: ReadonlySet<number>;
  open: (mistake: Mistake) => void;
  onAnalyse: () => void;
};

function Working({
  stage,
  progress,
}: {
  stage: "glance" | "survey" | "close";
  progress: number;
}): JSX.Element {
  return (
    <div class="review-working">
      <h2>{t(`review.stage.${stage}`)}</h2>
      <Progress value={progress} max={1} label={t("review.progress")} />
      <p class="small muted">{t("review.leave")}</p>
    </div>
  );
}

function Mistakes({ review, at, side, setSide, mistakes, solved, open }: Overview): JSX.Element {
  const count = mistakes.length;
  const heading = count > 0 ? t("review.heading", { count }) : t("review.heading.none");
  const puzzles = mistakes.filter((mistake) => mistake.puzzle).length;
  useAnnounced(heading);
  return (
    <div class="review-summary">
      <h2>{heading}</h2>
      {ownColor(review.seats) === undefined && (
        <Choice
          label={t("review.side")}
          value={side}
          onChange={setSide}
          options={colors.map((color) => ({
            value: color,
            label: (
              <>
                <StoneIcon color={color} /> <span class="review-name">{seatName(review.seats, color)}</span>
              </>
            ),
          }))}
        />
      )}
      {count === 0 && <p class="muted">{t("review.none")}</p>}
      <ol class="review-list">
        {mistakes.map((mistake) => (
          <li key={mistake.number}>
            <button
              type="button"
              aria-current={mistake.number === at || undefined}
              onClick={() => open(mistake)}
            >
              <span class={`review-badge ${solved.has(mistake.number) ? "review-solved" : ""}`}>
                {solved.has(mistake.number) ? (
                  <Icon name="check" />
                ) : (
                  <span aria-hidden="true">{mistake.number}</span>
                )}
              </span>
              <span>
                <b>{causeTitle(mistake)}</b>
                <small>
                  {t(solved.has(mistake.number) ? "review.item.solved" : "review.item", {
                    number: mistake.number,
                    points: pointsText(mistake.loss),
                  })}
                </small>
              </span>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ol>
      {count > 0 && mistakes.every(({ number }) => solved.has(number)) && (
        <Say tone="good" text={t("review.allSolved")} />
      )}
      {puzzles > 0 && (
        <p class="small muted">
          {t("review.puzzles", { count: puzzles })} <a href="#/puzzles/own">{t("review.puzzles.link")}</a>
        </p>
      )}
      <p class="small muted">{averageText(review.moves)}</p>
      <PlayedLike review={review} />
    </div>
  );
}

function averageText(moves: ReviewedMove[]): string {
  const average = (side: Color): string => {
    const losses = moves.filter(({ color, given }) => color === side && !given).map(({ loss }) => loss);
    return (losses.reduce((sum, loss) => sum + loss, 0) / Math.max(losses.length, 1)).toFixed(1);
  };
  return t("review.average", { black: average("black"), white: average("white") });
}

function moveText({ number, color, point }: ReviewedMove, height: number): string {
  const player = colorName(color);
  if (point === "pass") return t("review.move.pass", { number, player });
  return t("review.move", { number, player, point: pointName(point, height) });
}

function remarkOn(move: ReviewedMove, height: number): string {
  if (move.given) return t("review.move.given");
  if (move.hinted) return t("review.move.hint");
  if (move.point === move.best) return t("review.move.best");
  if (move.loss < notableLoss) return "";
  return betterText(move.best, move.loss, height);
}

export function overviewScene(overview: Overview): Scene {
  const { review, position, at, step, mistakes, solved, open } = overview;
  const { stage, moves, leads } = review;
  // The board may be a moment behind the graph, and the words go with the board.
  const move = moves[position.number - 1];
  const lead = leads[position.number];
  const judged = stage === "done" ? move : undefined;
  const unsolved = mistakes.filter(({ number }) => !solved.has(number));
  // A mistake that is still to be tried again keeps its answer to itself.
  const waiting = unsolved.find(({ number }) => number === position.number);
  const better =
    judged && !waiting && judged.loss >= notableLoss && judged.best !== "pass" ? [judged.best] : [];
  const marks: Marks = {
    highlights: { good: better, bad: waiting && waiting.point !== "pass" ? [waiting.point] : [] },
  };
  const remark = waiting
    ? t("review.move.mistake", { points: pointsText(waiting.loss) })
    : judged && remarkOn(judged, position.height);
  const next = waiting ?? unsolved[0];

  return {
    board: { position, marks, inspect: true },
    panel: (
      <div class="review-overview">
        <Caption onAnalyse={overview.onAnalyse}>
          <p class="review-move">
            <b>{move ? moveText(move, position.height) : t("review.start")}</b> {remark}{" "}
            {lead !== undefined && leadText(lead)}
          </p>
        </Caption>
        {stage === "done" ? <Mistakes {...overview} /> : <Working stage={stage} progress={review.progress} />}
      </div>
    ),
    controls: (
      <>
        <StepButtons at={at} last={moves.length} onStep={step} />
        {next && (
          <Button kind="primary" class="review-begin" onClick={() => open(next)}>
            {t(waiting || next === mistakes[0] ? "review.begin" : "review.continue")}
          </Button>
        )}
      </>
    ),
  };
}
