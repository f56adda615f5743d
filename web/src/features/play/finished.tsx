import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AskedSeat, Game, Learner, Note, Result, Seat } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import type { Scene } from "../../board";
import { type Marks, opponent } from "../../board";
import { startGame } from "../../common/games/startGame";
import { isShared, nameIn, noteText, ownColor, resultText } from "../../common/games/words";
import { hrefOf } from "../../common/tasks/course";
import { t } from "../../strings";
import { Button, Dialog, LinkButton, Say, Tool, useAnnounced } from "../../ui";
import { UndoRequest } from "./agreement";
import { GameMenu } from "./GameMenu";
import { NextGame, RematchButton, RematchOffer } from "./Rematch";
import { countMarks, Sum } from "./Sum";
import type { Send } from "./useGame";
import type { History } from "./useHistory";
import { useNextGame } from "./useNextGame";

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
  const own = ownColor(game.seats);
  return (
    <Say tone={own && own === game.result?.winner ? "info" : "warn"} text={text}>
      {move !== undefined && (
        <button type="button" class="inline-button" onClick={() => history.step(Number(move))}>
          {t("play.showMove")}
        </button>
      )}
      {explanation && (
        <button type="button" class="inline-button" onClick={() => setExplaining(true)}>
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

function rematch({ id, settings, seats: { black, white }, coach }: Game): void {
  const again = ({ kind, level, rank, name, mine }: Seat): AskedSeat =>
    kind === "human" ? { kind: mine ? kind : "invited" } : { kind, level, rank, name };
  void startGame({ settings, seats: { black: again(black), white: again(white) }, coach, follows: id });
}

/** Where the lessons go on, for a learner who left the path to play this game. */
function usePathOnward(over: boolean): string | undefined {
  const learner = useLoad<Learner>(over ? "learner" : null).data;
  return learner?.continue?.path && learner.done.length > 0 ? hrefOf(learner.continue) : undefined;
}

/** The scene of a game that is over; null while it is not. */
export function useFinishedScene(game: Game, send: Send, history: History): Scene | null {
  const { result } = game;
  const reviewable = game.settings.game === "go";
  const onward = usePathOnward(result !== null && !reviewable && game.suggestion !== null);
  const offered = useNextGame(game);
  if (!result) return null;
  const count = result.reason === "score" ? game.count : null;
  const marks = count
    ? { ...countMarks(count), highlights: {} }
    : result.reason === "capture"
      ? captureMarks(game)
      : {};
  const next = onward || game.refereed ? null : offered;
  const kind = reviewable ? "plain" : "primary";
  return {
    board: { position: game.position, marks, inspect: true },
    panel: (
      <div class="game-status">
        <Outcome game={game} result={result} />
        <UndoRequest game={game} send={send} />
        <RematchOffer game={game} send={send} />
        {count && <Sum settings={game.settings} count={count} />}
        {game.notes.map((note) => (
          <Remark key={note.code} game={game} note={note} history={history} />
        ))}
        {next && (
          <div class="small muted">
            {next.advice.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
      </div>
    ),
    controls: !game.links ? (
      <>
        <NextGame game={game} kind="primary" />
        <GameMenu game={game} />
      </>
    ) : game.refereed ? (
      <>
        <LinkButton kind="primary" href="#/class">
          {t("class.own")}
        </LinkButton>
        {reviewable && <LinkButton href={`#/review/${game.id}`}>{t("play.review")}</LinkButton>}
        <GameMenu game={game} />
      </>
    ) : (
      <>
        {reviewable && (
          <LinkButton kind="primary" href={`#/review/${game.id}`}>
            {t("play.review")}
          </LinkButton>
        )}
        {onward && (
          <LinkButton kind="primary" href={onward}>
            {t("learn.nextLesson")}
          </LinkButton>
        )}
        {next && (
          <Button kind={kind} disabled={next.waits} onClick={next.start}>
            {next.label}
          </Button>
        )}
        {onward || next ? (
          <Tool icon="retry" label={t("play.rematch")} onClick={() => rematch(game)} />
        ) : (
          <RematchButton game={game} send={send} kind={kind}>
            <Button kind={kind} icon="retry" onClick={() => rematch(game)}>
              {t(isShared(game.seats) ? "share.again" : "play.rematch")}
            </Button>
          </RematchButton>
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
