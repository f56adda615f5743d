// A game of Go or Atari Go. Each phase makes a Scene: see playing.tsx, counting.tsx and finished.tsx.
import "../../common/games/players.css";
import "./play.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game, Position } from "../../api/types";
import type { Scene } from "../../board";
import { Board, playSound } from "../../board";
import { savedChoices } from "../../common/games/choices";
import { axesOf, gameName, noteText, ownColor } from "../../common/games/words";
import { t } from "../../strings";
import { BoardLayout, Button, Loading, Problem, Say, Switch, toastRefusal, useTitle } from "../../ui";
import { useNews } from "./agreement";
import { Clocks } from "./Clocks";
import { useCountingScene } from "./counting";
import { useFinishedScene } from "./finished";
import { Moves } from "./Moves";
import { Players } from "./Players";
import { usePlayingScene } from "./playing";
import { useRematch } from "./Rematch";
import { type Send, useGame } from "./useGame";
import { type History, useHistory } from "./useHistory";

/** An earlier position, in place of the present scene's board and text. */
function historyScene(game: Game, position: Position, history: History, present: Scene): Scene {
  const note = game.notes.find(({ params }) => game.result && params?.move === position.number);
  const text = note && noteText(game, note);
  return {
    board: {
      position,
      marks: note && {
        highlights: { bad: note.points, good: note.params?.better ? [String(note.params.better)] : [] },
      },
      inspect: true,
      atari: true,
      onPoint: () => toastRefusal(t("play.history.noMoves")),
    },
    panel: (
      <div class="game-status">
        <div class="game-history">
          <p class="game-turn">{t("play.history", { number: position.number, total: game.moves.length })}</p>
          <Button onClick={() => history.step(Infinity)}>{t("play.history.back")}</Button>
        </div>
        {text && <Say tone="bad" text={text} />}
      </div>
    ),
    controls: present.controls,
  };
}

function useEndSound({ result, seats }: Game): void {
  const wasOver = useRef(result !== null);
  useEffect(() => {
    const lost = ownColor(seats) !== undefined && result?.winner !== ownColor(seats);
    if (result && !wasOver.current) playSound(lost ? "bad" : "good");
    wasOver.current = result !== null;
  }, [result !== null]);
}

type TableProps = { game: Game; send: Send; hinting: boolean };

function Table({ game, send: sendNow, hinting }: TableProps): JSX.Element {
  useTitle(gameName(game.settings));
  useEndSound(game);
  useNews(game);
  useRematch(game);
  const history = useHistory(game);
  // A question from the other side must not go unseen behind an earlier position.
  const asked = game.can.includes("play_on");
  useEffect(() => {
    if (asked) history.step(Infinity);
  }, [asked]);
  // A command acts on the present position, so that is the one to show.
  const send: Send = (command) => {
    history.step(Infinity);
    sendNow(command);
  };
  function setCoach(on: boolean): void {
    send({ type: "coach", on });
    const [, save] = savedChoices[game.settings.game];
    if (ownColor(game.seats)) save({ coach: on });
  }
  const playing = usePlayingScene({ game, send, history, hinting });
  const counting = useCountingScene(game, send);
  const isCounting = game.phase === "counting";
  const present = useFinishedScene(game, send, history) ?? (isCounting ? counting : playing);
  const earlier = isCounting ? null : history.position;
  const { board, panel, controls } = earlier ? historyScene(game, earlier, history, present) : present;

  return (
    <BoardLayout
      header={
        <>
          <Players game={game} position={earlier ?? game.position} />
          {game.clocks && game.settings.clock && (
            <Clocks game={game} terms={game.settings.clock} clocks={game.clocks} send={send} />
          )}
        </>
      }
      board={<Board axes={axesOf(game.settings)} {...board} />}
      controls={controls}
    >
      {panel}
      {!isCounting && (
        <Moves game={game} history={history}>
          {game.phase === "playing" && game.can.includes("coach") && (
            <Switch label={t("play.coach")} checked={game.coach} onChange={setCoach} />
          )}
        </Moves>
      )}
    </BoardLayout>
  );
}

/** With a token to watch, it shows another's game. */
export function GamePage({ id, watch }: { id: string; watch?: string }): JSX.Element {
  const { game, error, deleted, hinting, send } = useGame(id, watch);
  if (deleted) return <Problem title={t("play.deleted")} />;
  if (error) return <Problem title={t("play.missing")} error={error} />;
  return game ? <Table game={game} send={send} hinting={hinting} /> : <Loading />;
}
