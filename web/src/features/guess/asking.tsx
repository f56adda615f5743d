// The question, with a word on the last guess. A costly guess is refuted on the board before the record goes on.
import type { JSX } from "preact";
import type { MarkedGuess, Position, Refuted, Sheet } from "../../api/types";
import { colorName, pointName, type Scene } from "../../board";
import { causeText, closeUp, lineMarks, pointsText } from "../../common/findings";
import { usePlayback } from "../../common/tasks/usePlayback";
import { t } from "../../strings";
import { Button, Callout, openPart, Readable, Spinner, Tool, useAnnounced } from "../../ui";
import type { Guesses } from "./useGuesses";
import { bestMark, Stars, verdictMarks, verdictText } from "./words";

const noFrames: Position[] = [];

function Verdict({ guess, text }: { guess: MarkedGuess; text: string }): JSX.Element {
  const { number, stars, verdict } = guess;
  const tone = stars === 3 ? "good" : verdict === "fair" ? "info" : "warn";
  useAnnounced(`${t("review.item.good", { number })}: ${text}`);
  return (
    <Callout tone={tone} icon={tone === "good" ? "check" : "coach"}>
      <Stars count={stars} /> {text}
    </Callout>
  );
}

function Question({ sheet: { side, next }, busy }: { sheet: Sheet; busy: boolean }): JSX.Element {
  const text = next ? t("guess.ask", { number: next, player: colorName(side) }) : t("guess.over");
  useAnnounced(text);
  return (
    <p class="guess-question">
      {text} {busy && <Spinner />}
    </p>
  );
}

function refutedScene(
  sheet: Sheet,
  guess: MarkedGuess,
  refuted: Refuted,
  frame: Position,
  goOn: () => void,
): Scene {
  const { height } = frame;
  const marks = lineMarks(refuted.frames, frame, refuted);
  const why = refuted.cause ? causeText(refuted, sheet.side, height) : "";
  const cost =
    guess.verdict === "shared"
      ? verdictText(guess, height)
      : t("guess.cost", { point: pointName(guess.point, height), points: pointsText(guess.loss) });
  const better = t(guess.best === "pass" ? "guess.better.pass" : "guess.better", {
    point: pointName(guess.best, height),
  });
  const text = [cost, why, better].join(" ");
  return {
    board: {
      position: frame,
      view: closeUp(refuted.zoom, frame, refuted, [guess.best]),
      marks: { ...marks, highlights: bestMark(guess) },
      inspect: true,
    },
    panel: (
      <Readable class="guess-words" about={text}>
        <Verdict guess={guess} text={text} />
        {refuted.frames.length > 1 && <p class="small muted">{t("guess.line")}</p>}
      </Readable>
    ),
    controls: (
      <Button kind="primary" onClick={goOn}>
        {t("guess.goOn")}
      </Button>
    ),
  };
}

/** Null until guessing has begun. */
export function useAskingScene(id: string, { sheet, reply, waiting, guess, goOn }: Guesses): Scene | null {
  const playback = usePlayback(reply?.refuted?.frames ?? reply?.frames ?? noFrames);
  if (!sheet) return null;
  const { side, next, last, score } = sheet;
  const position = playback.position ?? sheet.position;
  if (reply?.refuted && last) return refutedScene(sheet, last, reply.refuted, position, goOn);

  const ready = next > 0 && !waiting && !playback.playing;
  const marks = last ? verdictMarks(last, position) : {};
  return {
    board: {
      position,
      marks: waiting ? { ghosts: { [waiting]: side } } : marks,
      inspect: true,
      ghost: ready ? side : null,
      onPoint: (point) => ready && guess(point),
    },
    panel: (
      <Readable class="guess-words" about={String(next)}>
        <Question sheet={sheet} busy={waiting !== undefined} />
        {last && <Verdict guess={last} text={verdictText(last, position.height)} />}
      </Readable>
    ),
    controls: next ? (
      <>
        <Tool icon="retry" label={t("guess.again")} onClick={() => openPart(`#/guess/${id}?start`)} />
        <Tool repeats icon="eye" label={t("guess.skip")} disabled={!!waiting} onClick={() => guess()} />
        <Tool
          icon="flag"
          label={t("guess.finish")}
          disabled={score.guesses === 0}
          onClick={() => openPart(`#/guess/${id}?score`)}
        />
      </>
    ) : (
      <Button kind="primary" onClick={goOn}>
        {t("guess.seeScore")}
      </Button>
    ),
  };
}
