import "./ways.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { downloadLink, errorText, hasCode } from "../../api/client";
import type { Listing } from "../../api/types";
import { Diagram, opponent, type Stones } from "../../board";
import { locale, t } from "../../strings";
import { announce, Button, Callout, Confirm, IconButton, LinkButton, toastError } from "../../ui";
import type { Games } from "./useGames";
import { gameName, isShared, ownColor, resultText, seatName } from "./words";

export function stonesIn({ settings: { size }, height = size, black, white }: Listing): Stones {
  return { width: size, height, black, white };
}

function awaitsFriend({ seats: { black, white } }: Listing): boolean {
  return Boolean(black.open || white.open);
}

/** A game whose deletion awaits a yes, and what the player is being told that it does. */
type Doomed = { game: Listing; resigns: boolean };

function doom(game: Listing): Doomed {
  return { game, resigns: !game.result && isShared(game.seats) && !awaitsFriend(game) };
}

export function titleOf(game: Listing): string {
  const { kind, title, seats } = game;
  if (kind === "study") return title || t("games.record");
  if (awaitsFriend(game)) return t("games.invited");
  if (seats.black.mine && seats.white.mine) return t("games.friend");
  const own = ownColor(seats);
  if (own) return t("games.against", { player: seatName(seats, opponent(own)) });
  return t("games.between", { black: seatName(seats, "black"), white: seatName(seats, "white") });
}

/** How a game stands, and whether it is waiting for the player. */
function stateOf(game: Listing): [text: string, waiting: boolean] {
  const { seats, result, rematchOffer, toMove, moves: count } = game;
  if (game.kind === "study") return [t("games.study", { count }), false];
  if (rematchOffer && !seats[rematchOffer].mine) {
    return [t("games.rematch", { player: seatName(seats, rematchOffer) }), true];
  }
  if (result) return [resultText(game, result), false];
  if (awaitsFriend(game)) return [t("games.waiting"), false];
  if (game.phase === "counting") return [t("games.counting"), true];
  if (!isShared(seats) || !toMove) return [t("games.playing", { count }), true];
  if (seats[toMove].mine) return [t("play.yourTurn"), true];
  return [t("play.turn", { player: seatName(seats, toMove) }), false];
}

/** A record's board need not be square. */
function boardText({ settings, height = settings.size }: Listing): string {
  return height === settings.size ? gameName(settings) : t("study.size", { width: settings.size, height });
}

/** The time for today, and the date for any other day. */
export function whenText(iso: string): string {
  const date = new Date(iso);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale, today ? { timeStyle: "short" } : { dateStyle: "medium" });
}

function Entry({ game, onDelete }: { game: Listing; onDelete: () => void }): JSX.Element {
  const { id, kind, updated } = game;
  const title = titleOf(game);
  const [state, waiting] = stateOf(game);
  return (
    <li class="way">
      <a class="way-main" href={`#/${kind}/${id}`}>
        <Diagram position={stonesIn(game)} />
        <span class="way-text">
          <b>{title}</b> <span class={waiting ? "game-waiting" : undefined}>{state}</span>{" "}
          <span>
            {boardText(game)} · <time dateTime={updated}>{whenText(updated)}</time>
          </span>
        </span>
      </a>
      <IconButton icon="trash" label={t("games.delete", { title })} onClick={onDelete} />
    </li>
  );
}

/** The player's games and records, newest first. It shows nothing until there is one. */
export function GameList({ games: { list, error, more, remove } }: { games: Games }): JSX.Element | null {
  const [doomed, setDoomed] = useState<Doomed | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  if (error) return <Callout tone="warn">{errorText(error)}</Callout>;
  if (!list || (list.length === 0 && !more)) return null;

  async function onDelete({ game, resigns }: Doomed): Promise<void> {
    try {
      await remove(game.id, resigns);
    } catch (cause) {
      // A friend has joined since the question was put, so it is put again.
      return hasCode(cause, "would_resign") ? setDoomed({ game, resigns: true }) : toastError(cause);
    }
    announce(t("games.deleted"));
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section class="games">
      <div class="row">
        <h2 ref={heading} tabIndex={-1}>
          {t("games.title")}
        </h2>
        <LinkButton kind="quiet" icon="download" {...downloadLink("collection")}>
          {t("games.download")}
        </LinkButton>
      </div>
      <ul>
        {list.map((game) => (
          <Entry key={game.id} game={game} onDelete={() => setDoomed(doom(game))} />
        ))}
      </ul>
      {more && <Button onClick={more}>{t("games.more")}</Button>}
      {doomed && (
        <Confirm
          title={t(doomed.resigns ? "games.delete.resigns.title" : "games.delete.title")}
          text={t(doomed.resigns ? "games.delete.resigns" : "games.delete.text", {
            title: titleOf(list.find(({ id }) => id === doomed.game.id) ?? doomed.game),
          })}
          action={t("games.delete.action")}
          onConfirm={() => onDelete(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
