import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Estimate, Game } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import type { Scene } from "../../board";
import { colorName, type Marks } from "../../board";
import { gamePath } from "../../common/games/gamePath";
import { isSeated, isStalled, leadText, nameIn, ownColor, seatName } from "../../common/games/words";
import { t } from "../../strings";
import { Confirm, Question, Say, Spinner, Tool, toastError, toastRefusal, useAnnounced } from "../../ui";
import { Invitation, UndoRequest } from "./agreement";
import { Paused } from "./Clocks";
import { GameMenu } from "./GameMenu";
import { Notes, noteMarks } from "./Notes";
import type { Send } from "./useGame";
import type { History } from "./useHistory";

type Estimating = { on: boolean; estimate?: Estimate; toggle: () => void };

/** The score estimate, which lasts until the game next changes. */
function useEstimate(game: Game): Estimating {
  const [version, setVersion] = useState<number | null>(null);
  const on = version === game.version;
  const { data, error } = useLoad<Estimate>(on ? gamePath(game, "/estimate") : null);
  useEffect(() => {
    if (!error) return;
    toastError(error);
    setVersion(null);
  }, [error]);
  return { on, estimate: data, toggle: () => setVersion(on ? null : game.version) };
}

function turnText(game: Game): string {
  const { position, seats, settings } = game;
  const own = ownColor(seats);
  const { last, toMove } = position;
  if (seats[toMove].kind !== "human") return t("play.thinking", { player: seatName(seats, toMove) });
  if (!seats[toMove].mine) {
    const player = seatName(seats, toMove);
    return own && !last && !seats[toMove].open
      ? t("play.first.waiting", { color: colorName(own), player })
      : t("play.turn", { player });
  }
  if (last && game.passEnds) return t("play.passed", { player: seatName(seats, last.color) });
  if (own && game.moves.length < 2) return t(`play.first.${settings.game}`, { color: colorName(own) });
  if (settings.game === "atari" && game.moves.length === 0) {
    return t("play.first.friends", { player: seatName(seats, toMove), count: settings.captureGoal });
  }
  return own === toMove ? t("play.yourTurn") : t("play.turn", { player: seatName(seats, toMove) });
}

function Hint({ game }: { game: Game }): JSX.Element | null {
  if (!game.hint) return null;
  const text =
    game.hint === "pass" ? t("play.hint.pass") : t("play.hint.point", { point: nameIn(game, game.hint) });
  return <Say tone="good" icon="hint" text={text} />;
}

function ResignOffer({ player, send }: { player: string; send: Send }): JSX.Element {
  return (
    <Question
      icon="flag"
      text={t("play.offer", { player })}
      yes={[t("play.offer.accept"), () => send({ type: "accept_resignation" })]}
      no={[t("play.offer.decline"), () => send({ type: "play_on" })]}
    />
  );
}

function Turn({ game, busy }: { game: Game; busy: string | false }): JSX.Element {
  const text = busy || turnText(game);
  useAnnounced(game.passEnds && game.can.includes("pass") ? t("play.passToEnd") : undefined);
  return (
    <p class="game-turn">
      {text} {busy && <Spinner />}
    </p>
  );
}

function Resign({ game, send }: { game: Game; send: Send }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const color = ownColor(game.seats) ?? game.position.toMove;
  return (
    <>
      <Tool
        icon="flag"
        label={t("play.resign")}
        disabled={!game.can.includes("resign")}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title={t("play.resign.title")}
          text={t("play.resign.text", { player: colorName(color) })}
          action={t("play.resign")}
          onConfirm={() => send({ type: "resign" })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

type Props = { game: Game; send: Send; history: History; hinting: boolean };

export function usePlayingScene({ game, send, history, hinting }: Props): Scene {
  const estimating = useEstimate(game);
  const { estimate } = estimating;
  const { position, hint } = game;
  const isGo = game.settings.game === "go";
  const watching = !isSeated(game.seats);

  const marks: Marks = {
    ...noteMarks(game),
    ...(estimate && { ownership: estimate.ownership, dead: estimate.dead }),
  };
  if (hint && hint !== "pass") {
    marks.ghosts = { [hint]: position.toMove };
    marks.highlights = { ...marks.highlights, good: [hint] };
  }

  const tool = (type: "pass" | "undo" | "hint"): JSX.Element => (
    <Tool
      repeats={type === "undo"}
      icon={type}
      label={t(`play.${type}`)}
      disabled={!game.can.includes(type) || (type === "undo" && game.undoRequest !== null)}
      onClick={() => send({ type })}
    />
  );

  const busy = hinting ? t("play.hint.busy") : estimating.on && !estimate && t("play.estimate.busy");
  return {
    board: {
      position,
      marks,
      inspect: true,
      atari: true,
      ghost: game.can.includes("move") ? position.toMove : null,
      onPoint(point) {
        if (game.can.includes("move")) send({ type: "move", point });
        else if (game.clocks?.paused) toastRefusal(t("clock.paused"));
      },
    },
    panel: (
      <div class="game-status">
        {game.clocks?.paused ? (
          <Paused game={game} send={send} />
        ) : game.resignOffer && game.can.includes("accept_resignation") ? (
          <ResignOffer player={seatName(game.seats, game.resignOffer)} send={send} />
        ) : game.undoRequest ? (
          <UndoRequest game={game} send={send} />
        ) : (
          !isStalled(game) && <Turn game={game} busy={busy} />
        )}
        {game.links?.invite && <Invitation game={game} links={game.links} />}
        {game.clocks?.begun === false && !game.links?.invite && (
          <p class="small muted">{t("clock.waiting")}</p>
        )}
        {!game.links && <p class="small muted">{t("share.watching")}</p>}
        {estimate && <Say icon="scales" text={leadText(estimate.lead)} />}
        <Hint game={game} />
        <Notes game={game} />
      </div>
    ),
    controls: (
      <>
        {!watching && isGo && tool("pass")}
        {!watching && tool("undo")}
        {!watching && game.help && tool("hint")}
        {isGo && game.help && (
          <Tool
            icon="scales"
            label={t("play.estimate")}
            aria-pressed={estimating.on}
            onClick={() => {
              history.step(Infinity);
              estimating.toggle();
            }}
          />
        )}
        {!watching && <Resign game={game} send={send} />}
        <GameMenu game={game} />
      </>
    ),
  };
}
