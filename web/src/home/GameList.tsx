import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, errorText, hasCode } from "../api/client";
import type { GameSummary, GameList as Page } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Diagram } from "../board";
import { gameName, ownColor, resultText, seatName } from "../play/words";
import { language, t } from "../strings";
import { announce, Button, Callout, Confirm, IconButton, toastError } from "../ui";

function titleOf(game: GameSummary): string {
  if (game.kind === "study") return game.title || t("games.record");
  const { seats } = game;
  const own = ownColor(seats);
  if (own) return t("games.against", { player: seatName(seats, own === "black" ? "white" : "black") });
  if (seats.black.kind === "human") return t("games.friend");
  return t("games.between", { black: seatName(seats, "black"), white: seatName(seats, "white") });
}

function stateOf(game: GameSummary): string {
  if (game.kind === "study") return t("games.study", { count: game.moves });
  if (game.result) return resultText(game, game.result);
  return game.phase === "counting" ? t("games.counting") : t("games.playing", { count: game.moves });
}

/** The time for today, and the date for any other day. */
function whenText(iso: string): string {
  const date = new Date(iso);
  const today = date.toDateString() === new Date().toDateString();
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return date.toLocaleString(locale, today ? { timeStyle: "short" } : { dateStyle: "medium" });
}

function Entry({ game, onDelete }: { game: GameSummary; onDelete: () => void }): JSX.Element {
  const { id, kind, settings, black, white, updated } = game;
  const title = titleOf(game);
  const unfinished = kind === "game" && !game.result;
  return (
    <li class="way">
      <a class="way-main" href={`#/${kind}/${id}`}>
        <Diagram position={{ width: settings.size, height: settings.size, black, white }} />
        <span class="way-text">
          <b>{title}</b> <span class={unfinished ? "game-unfinished" : undefined}>{stateOf(game)}</span>{" "}
          <span>
            {gameName(settings)} · <time dateTime={updated}>{whenText(updated)}</time>
          </span>
        </span>
      </a>
      <IconButton icon="trash" label={t("games.delete", { title })} onClick={onDelete} />
    </li>
  );
}

/** The player's games and records, newest first. It shows nothing until there is one. */
export function GameList(): JSX.Element | null {
  const first = useLoad<Page>("games");
  const [later, setLater] = useState<Page[]>([]);
  const [deleted, setDeleted] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<GameSummary | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  if (first.error) return <Callout tone="warn">{errorText(first.error)}</Callout>;
  const pages = first.data ? [first.data, ...later] : [];
  const games = pages.flatMap((page) => page.games).filter(({ id }) => !deleted.includes(id));
  const next = pages.at(-1)?.next;
  if (games.length === 0 && !next) return null;

  function showMore(cursor: string): void {
    api
      .get<Page>(`games?before=${encodeURIComponent(cursor)}`)
      .then((page) => setLater([...later, page]), toastError);
  }

  async function remove({ id }: GameSummary): Promise<void> {
    try {
      await api.delete(`games/${id}`);
    } catch (error) {
      if (!hasCode(error, "not_found")) return toastError(error);
    }
    setDeleted((before) => [...before, id]);
    announce(t("games.deleted"));
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section class="games">
      <h2 ref={heading} tabIndex={-1}>
        {t("games.title")}
      </h2>
      <ul>
        {games.map((game) => (
          <Entry key={game.id} game={game} onDelete={() => setDoomed(game)} />
        ))}
      </ul>
      {next && <Button onClick={() => showMore(next)}>{t("games.more")}</Button>}
      {doomed && (
        <Confirm
          title={t("games.delete.title")}
          text={t("games.delete.text", { title: titleOf(doomed) })}
          action={t("games.delete.action")}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
