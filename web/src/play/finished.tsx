import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, GameOptions, Note, Result, Seat, Seats } from "../api/types";
import { type Marks, opponent } from "../board";
import { t } from "../strings";
import { Button, Dialog, LinkButton, Tool } from "../ui";
import { UndoRequest } from "./agreement";
import { GameMenu } from "./GameMenu";
import { Say, useAnnounced } from "./Status";
import { countMarks, Sum } from "./Sum";
import type { Scene } from "./scene";
import { startGame } from "./startGame";
import type { Send } from "./useGame";
import type { History } from "./useHistory";
import { isShared, nameIn, noteText, resultText } from "./words";

/** The stones whose capture ended the game, put back as ghosts, and the move that took them. */
function captureMarks({ position: { last } }: Game): Marks {
  if (!last) return {};
  return {
    ghosts: Object.fromEntries(last.captured.map((point) => [point, opponent(last.color)])),
    shapes: Object.fromEntries(last.captured.map((point) => [point, "cross"])),
    highlights: { good: [last.point] },
  };
}

function Outcome({ game, result }: { game: Game; result: Result }): JSX.Element {
  const text = resultText(game, result);
  const { last } = game.position;
  useAnnounced(text);
  return (
    <div>
      <h2 class="game-result">{text}</h2>
      {result.reason === "capture" && last && (
        <p class="small muted">
          {t("play.decidingCapture", { point: nameIn(game, last.point), count: last.captured.length })}
        </p>
      )}
    </div>
  );
}

/** A note on the finished game: the move that lost it, or what a bot did wrong. */
function Remark({ game, note, history }: { game: Game; note: Note; history: History }): JSX.Element | null {
  const [explaining, setExplaining] = useState(false);
  const text = noteText(game, note);
  const { move, explanation } = note.params ?? {};
  if (!text) return null;
  return (
    <Say tone="warn" text={text}>
      {move !== undefined && (
        <button type="button" class="game-link" onClick={() => history.step(Number(move))}>
          {t("play.showMove")}
        </button>
      )}
      {explanation && (
        <button type="button" class="game-link" onClick={() => setExplaining(true)}>
          {t("play.explanation")}
        </button>
      )}
      {explaining && (
        <Dialog title={t("play.explanation")} onClose={() => setExplaining(false)}>
          <pre class="game-explanation">{explanation}</pre>
        </Dialog>
      )}
    </Say>
  );
}

/** The pairing that the server suggests, unless it is the one just played. */
function nextGame(game: Game): { options: GameOptions; label: string; advice: string } | null {
  if (!game.suggestion) return null;
  const { level, handicap, color } = game.suggestion;
  const { settings, coach } = game;
  const seats = { [color]: { kind: "human" }, [opponent(color)]: { kind: "computer", level } } as Seats;
  const sameHandicap = handicap === settings.handicap;
  const sameLevel = game.seats[opponent(color)].level === level;
  if (sameHandicap && sameLevel) return null;
  return {
    // Without a komi, the server picks the one that suits the new handicap.
    options: {
      settings: { ...settings, handicap, komi: sameHandicap ? settings.komi : undefined },
      seats,
      coach,
    },
    label: handicap > 0 ? t("play.next.handicap", { handicap }) : t("play.next.level", { level }),
    advice: t(handicap > 0 ? `play.next.${color}` : "play.next.even", { level, handicap }),
  };
}

function rematch({ settings, seats: { black, white }, coach }: Game): void {
  const again = ({ kind, level, name, mine }: Seat): Seat =>
    kind === "human" ? { kind: mine ? kind : "invited" } : { kind, level, name };
  void startGame({ settings, seats: { black: again(black), white: again(white) }, coach });
}

export function finishedScene(game: Game, result: Result, send: Send, history: History): Scene {
  const count = result.reason === "score" ? game.count : null;
  const marks = count
    ? { ...countMarks(count), highlights: {} }
    : result.reason === "capture"
      ? captureMarks(game)
      : {};
  const next = nextGame(game);
  const reviewable = game.settings.game === "go";
  return {
    board: { position: game.position, marks, inspect: true },
    panel: (
      <div class="game-status">
        <Outcome game={game} result={result} />
        <UndoRequest game={game} send={send} />
        {count && <Sum settings={game.settings} count={count} />}
        {game.notes.map((note) => (
          <Remark key={note.code} game={game} note={note} history={history} />
        ))}
        {next && <p class="small muted">{next.advice}</p>}
      </div>
    ),
    controls: !game.links ? (
      <GameMenu game={game} />
    ) : (
      <>
        {reviewable && (
          <LinkButton kind="primary" href={`#/review/${game.id}`}>
            {t("play.review")}
          </LinkButton>
        )}
        {next ? (
          <>
            <Button once onClick={() => startGame(next.options)}>
              {next.label}
            </Button>
            <Tool once icon="retry" label={t("play.rematch")} onClick={() => rematch(game)} />
          </>
        ) : (
          <Button once kind={reviewable ? "plain" : "primary"} icon="retry" onClick={() => rematch(game)}>
            {t(isShared(game.seats) ? "share.again" : "play.rematch")}
          </Button>
        )}
        {game.can.includes("undo") && (
          <Tool
            icon="undo"
            label={t("play.undo")}
            disabled={game.undoRequest !== null}
            onClick={() => send({ type: "undo" })}
          />
        )}
        <GameMenu game={game} />
      </>
    ),
  };
}
