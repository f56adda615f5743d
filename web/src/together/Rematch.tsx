// Asking a friend on another device for one more game.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../api/types";
import { opponent } from "../board";
import { Question, Say } from "../play/Status";
import type { Send } from "../play/useGame";
import { isShared, ownColor, seatName } from "../play/words";
import { navigate } from "../shell/router";
import { t } from "../strings";
import { Button, LinkButton, toast } from "../ui";

type Props = { game: Game; send: Send };

/** Takes both players to the new game, or tells the one who asked that there will be none. */
function useAnswer(game: Game): void {
  const before = useRef(game);
  useEffect(() => {
    const { rematchOffer: asker, rematch } = before.current;
    before.current = game;
    const own = ownColor(game.seats);
    if (!own || rematch) return;
    if (game.rematch) navigate(`#/game/${game.rematch}`);
    else if (asker === own && !game.rematchOffer && !game.undoRequest) {
      toast(t("rematch.declined", { player: seatName(game.seats, opponent(own)) }));
    }
  }, [game]);
}

export function RematchOffer({ game, send }: Props): JSX.Element | null {
  useAnswer(game);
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

type ButtonProps = Props & { kind: "plain" | "primary"; children: ComponentChildren };

/** The children stand in where there is no friend to ask. */
export function RematchButton({ game, send, kind, children }: ButtonProps): ComponentChildren {
  if (game.rematch) {
    return (
      <LinkButton kind={kind} icon="forward" href={`#/game/${game.rematch}`}>
        {t("rematch.go")}
      </LinkButton>
    );
  }
  const mayAsk = game.can.includes("rematch");
  if (!isShared(game.seats) || !(mayAsk || game.rematchOffer)) return children;
  return (
    <Button kind={kind} icon="retry" disabled={!mayAsk} onClick={() => send({ type: "rematch" })}>
      {t("play.rematch")}
    </Button>
  );
}
