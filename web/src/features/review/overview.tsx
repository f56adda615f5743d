// The whole game: how far the review has come, its summary and the moves to stop at, and a word on the move on show.
import type { JSX } from "preact";
import { downloadLink } from "../../api/client";
import type { Color, Position, Review, ReviewedMove } from "../../api/types";
import type { Scene } from "../../board";
import { colorName, type Marks, opponent, pointName } from "../../board";
import { betterText, causeMarks, causeText, pointsText } from "../../common/findings";
import { SideChoice } from "../../common/games/SideChoice";
import { leadText, ownColor } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Icon, Progress, Readable, Say, StepButtons, useAnnounced } from "../../ui";
import { Caption } from "./Caption";
import { isMistake, Moments } from "./Moments";
import { PlayedLike } from "./PlayedLike";
import { Summary } from "./Summary";
import type { Place } from "./usePlace";

/** A smaller loss is within the estimate's own error. */
const notableLoss = 2;

type Overview = Place & { id: string; review: Review; position: Position; onAnalyse: () => void };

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

function Findings(overview: Overview): JSX.Element {
  const { id, review, at, step, side, moments, open } = overview;
  const own = ownColor(review.seats);
  const mistakes = moments.filter(isMistake);
  const count = mistakes.length;
  const heading = count > 0 ? t("review.heading", { count: moments.length }) : t("review.heading.none");
  const puzzles = mistakes.filter((mistake) => mistake.puzzle).length;
  useAnnounced(heading);

  function goTo(number: number): void {
    const moment = moments.find((moment) => moment.number === number);
    if (moment) open(moment);
    else step(number);
  }

  return (
    <div class="review-summary">
      {review.summary && (
        <Readable about={overview.reached === 0 && !overview.moved ? side : null}>
          <Summary summary={review.summary} side={side} own={own} hasMistakes={count > 0} onTurn={goTo} />
        </Readable>
      )}
      {!own && <SideChoice seats={review.seats} side={side} onChange={overview.setSide} />}
      <h2>{heading}</h2>
      {count === 0 && <p class="muted">{t("review.none")}</p>}
      <Moments moments={moments} at={at} open={open} />
      {count > 0 && mistakes.every(({ wonBack }) => wonBack) && (
        <Say tone="good" text={t("review.allSolved")} />
      )}
      {puzzles > 0 && (
        <p class="small muted">
          {t("review.puzzles", { count: puzzles })} <a href="#/puzzles/own">{t("review.puzzles.link")}</a>
        </p>
      )}
      <p class="small muted">{averageText(review.moves, own)}</p>
      <PlayedLike review={review} />
      <a class="review-link" {...downloadLink(`games/${id}/review/sgf`)}>
        <Icon name="download" /> {t("review.save")}
      </a>
      <a class="review-link" href={`#/guess/${id}`}>
        <Icon name="question" /> {t("guess.title")}
      </a>
    </div>
  );
}

function averageText(moves: ReviewedMove[], own: Color | undefined): string {
  const average = (side: Color): string => {
    const losses = moves.filter(({ color, given }) => color === side && !given).map(({ loss }) => loss);
    return (losses.reduce((sum, loss) => sum + loss, 0) / Math.max(losses.length, 1)).toFixed(1);
  };
  if (own) return t("review.average.you", { own: average(own), other: average(opponent(own)) });
  return t("review.average", { black: average("black"), white: average("white") });
}

function moveText({ number, color, point }: ReviewedMove, height: number, own: Color | undefined): string {
  const params = { number, player: colorName(color), point: pointName(point, height) };
  if (color === own) return t(point === "pass" ? "review.move.pass.you" : "review.move.you", params);
  return t(point === "pass" ? "review.move.pass" : "review.move", params);
}

function remarkOn(move: ReviewedMove, height: number): string {
  if (move.given) return t("review.move.given");
  if (move.hinted) return t("review.move.hint");
  if (move.point === move.best) return t("review.move.best");
  if (move.loss < notableLoss) return "";
  return betterText(move.best, move.loss, height);
}

export function overviewScene(overview: Overview): Scene {
  const { review, position, at, step, moments, reached, open } = overview;
  const { stage, moves, leads } = review;
  const own = ownColor(review.seats);
  // The board may be a moment behind the graph, and the words go with the board.
  const move = moves[position.number - 1];
  const lead = leads[position.number];
  const judged = stage === "done" ? move : undefined;
  // A mistake that is still to be tried again keeps its answer to itself, wherever its fight comes up.
  const unsolved = moments.filter(isMistake).filter(({ wonBack }) => !wonBack);
  const waiting =
    judged && unsolved.find(({ number, again = [] }) => [number, ...again].includes(judged.number));
  const better =
    judged && !waiting && judged.loss >= notableLoss && judged.best !== "pass" ? [judged.best] : [];
  // A large loss that the review does not stop at is still explained. A cause never names the better move.
  const other = review.others?.find(({ number, cause }) => cause && number === judged?.number);
  const marks: Marks = {
    ...(other && causeMarks(other, other.color)),
    highlights: { good: better, bad: waiting && judged.point !== "pass" ? [judged.point] : [] },
  };
  const remark = waiting
    ? t(judged.point === "pass" ? "review.move.mistake" : "review.move.mistake.ringed", {
        points: pointsText(judged.loss),
      })
    : judged && remarkOn(judged, position.height);
  const here = position.number === reached || position.number === moves.length ? undefined : waiting;
  const next = here ?? moments.find(({ number }) => number > reached) ?? unsolved[0];

  return {
    board: { position, marks, inspect: true },
    panel: (
      <div class="review-overview">
        {(overview.moved || stage !== "done") && (
          <Caption onAnalyse={overview.onAnalyse}>
            <p class="review-move">
              <b>{move ? moveText(move, position.height, own) : t("review.start")}</b> {remark}{" "}
              {lead !== undefined && leadText(lead, own)}{" "}
              {judged &&
                judged.loss >= notableLoss &&
                !moments.some(({ number }) => number === judged.number) && (
                  <button type="button" class="inline-button" onClick={() => overview.examine(judged.number)}>
                    {t("review.examine")}
                  </button>
                )}
            </p>
          </Caption>
        )}
        {other && (
          <Readable about={String(other.number)}>
            <Say tone="warn" icon="coach" text={causeText(other, other.color, position.height)} />
          </Readable>
        )}
        {stage === "done" ? <Findings {...overview} /> : <Working stage={stage} progress={review.progress} />}
      </div>
    ),
    controls: (
      <>
        <StepButtons at={at} last={moves.length} onStep={step} />
        {next && (
          <Button kind="primary" class="review-begin" onClick={() => open(next)}>
            {t(here || next === moments[0] ? "review.begin" : "review.continue")}
          </Button>
        )}
      </>
    ),
  };
}
