// What passes between two people on different devices: joining, asking to undo, and accepting the count.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Color, Game, Links } from "../../api/types";
import { opponent } from "../../board";
import { isShared, ownColor, seatName } from "../../common/games/words";
import { t } from "../../strings";
import { Question, Say, toast } from "../../ui";
import { ShareDialog } from "./ShareDialog";
import type { Send } from "./useGame";

/** Stands while a seat is open. A new game begins with its link on show. */
export function Invitation({ game, links }: { game: Game; links: Links }): JSX.Element {
  const [showing, setShowing] = useState(game.version === 0);
  return (
    <>
      <Say icon="person" text={t("share.waiting")}>
        <button type="button" class="inline-button" onClick={() => setShowing(true)}>
          {t("share.show")}
        </button>
      </Say>
      {showing && <ShareDialog id={game.id} links={links} onClose={() => setShowing(false)} />}
    </>
  );
}

export function UndoRequest({ game, send }: { game: Game; send: Send }): JSX.Element | null {
  const { undoRequest: asker, seats } = game;
  if (!asker) return null;
  if (seats[asker].mine) {
    return <Say icon="undo" text={t("agree.undo.waiting", { player: seatName(seats, opponent(asker)) })} />;
  }
  const text = t("agree.undo.asks", { player: seatName(seats, asker) });
  if (!game.can.includes("play_on")) return <Say icon="undo" text={text} />;
  return (
    <Question
      icon="undo"
      text={text}
      yes={[t("agree.undo.allow"), () => send({ type: "undo" })]}
      no={[t("agree.undo.refuse"), () => send({ type: "play_on" })]}
    />
  );
}

/** Says that one side has accepted the count. */
export function Acceptance({ game: { seats }, by }: { game: Game; by: Color }): JSX.Element {
  const text = seats[by].mine
    ? t("agree.count.waiting", { player: seatName(seats, opponent(by)) })
    : t("agree.count.accepted", { player: seatName(seats, by) });
  return <Say tone="good" text={text} />;
}

function newsOf(before: Game, now: Game): string | undefined {
  const own = ownColor(now.seats);
  if (!own || !isShared(now.seats)) return undefined;
  const friend = opponent(own);
  const player = seatName(now.seats, friend);
  if (before.seats[friend].open && !now.seats[friend].open) return t("share.joined", { player });
  if (before.phase === "counting" && now.phase === "playing") return t("agree.count.resumed");
  if (before.accepted && !now.accepted && now.phase === "counting") return t("agree.count.changed");
  if (before.undoRequest !== own || now.undoRequest === own || now.rematchOffer) return undefined;
  if (now.moves.length < before.moves.length) return t("agree.undo.allowed", { player });
  const withdrawn = now.moves.length > before.moves.length && now.position.last?.color === own;
  return withdrawn || now.phase !== before.phase ? undefined : t("agree.undo.refused", { player });
}

/** Tells of a change that would otherwise show only as something gone from the screen. */
export function useNews(game: Game): void {
  const before = useRef(game);
  useEffect(() => {
    const news = newsOf(before.current, game);
    before.current = game;
    if (news) toast(news);
  }, [game]);
}
