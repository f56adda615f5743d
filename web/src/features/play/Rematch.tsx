// One more game: asking a friend on another device for it, and following the players there.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../api/types";
import { opponent } from "../../board";
import { isShared, ownColor, seatName } from "../../common/games/words";
import { t } from "../../strings";
import { Button, LinkButton, navigate, Question, Say, toast } from "../../ui";
import type { Send } from "./useGame";

type Props = { game: Game; send: Send };

/** Where a friend or a watcher goes on. Whoever began the next game alone is taken there by startGame. */
function nextHref({ rematch, rematchWatch, seats }: Game): string | undefined {
  if (rematchWatch) return `#/watch/${rematch}/${rematchWatch}`;
  return rematch && isShared(seats) ? `#/game/${rematch}` : undefined;
}

/** Takes everyone to the new game, or tells the one who asked that there will be none. */
export function useRematch(game: Game): void {
  const before = useRef(game);
  useEffect(() => {
    const { rematchOffer: asker, rematch } = before.current;
    before.current = game;
    const own = ownColor(game.seats);
    const next = nextHref(game);
    if (next && game.rematch !== rematch) navigate(next);
    else if (asker === own && !game.rematchOffer && !game.undoRequest) {
      toast(t("rematch.declined", { player: seatName(game.seats, opponent(own)) }));
    }
  }, [game]);
}

export function RematchOffer({ game, send }: Props): JSX.Element | null {
  const { rematchOffer: asker, seats } = game;
  if (!asker || !isShared(seats)) return null;
  if (seats[asker].mine) {
    return <Say icon="retry" text={t("rematch.waiting", { player: seatName(seats, opponent(asker)) })} />;
  }
  return (
    <Question
      icon="retry"
      text={t("rematch.asks", { player: seatName(seats, asker) })}
      yes={[t("rematch.accept"), () => send({ type: "rematch" })]}
      no={[t("rematch.decline"), () => send({ type: "play_on" })]}
    />
  );
}

type Kind = "plain" | "primary";

/** Leads on from a game whose rematch has begun. */
export function NextGame({ game, kind }: { game: Game; kind: Kind }): JSX.Element | null {
  const href = nextHref(game);
  return href ? (
    <LinkButton kind={kind} icon="forward" href={href}>
      {t("rematch.go")}
    </LinkButton>
  ) : null;
}

type ButtonProps = Props & { kind: Kind; children: ComponentChildren };

/** The children stand in where there is no friend to ask. */
export function RematchButton({ game, send, kind, children }: ButtonProps): ComponentChildren {
  if (nextHref(game)) return <NextGame game={game} kind={kind} />;
  const mayAsk = game.can.includes("rematch");
  if (!isShared(game.seats) || !(mayAsk || game.rematchOffer)) return children;
  return (
    <Button kind={kind} icon="retry" disabled={!mayAsk} onClick={() => send({ type: "rematch" })}>
      {t("play.rematch")}
    </Button>
  );
}
