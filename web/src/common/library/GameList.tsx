// The list of games. A short one is only that; a long one can be searched, and its games selected.
import "../games/ways.css";
import "./library.css";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { downloadLink, errorText, hasCode } from "../../api/client";
import type { Listing } from "../../api/types";
import { Diagram } from "../../board";
import { t } from "../../strings";
import { Button, Callout, Confirm, Icon, IconButton, LinkButton, toastError } from "../../ui";
import { boardText, playedText, stateOf, stonesIn, titleOf } from "../games/listing";
import { canUndo, deleteGames, UndoBar } from "./deletions";
import { queryOf, useKeptScroll } from "./place";
import { QueueProgress } from "./queue";
import { Search } from "./Search";
import { SelectionBar } from "./SelectionBar";
import type { Games } from "./useGames";

/** A list of more games than this gets its tools. */
const shortList = 8;

function Summary({ game }: { game: Listing }): JSX.Element {
  const [state, waiting] = stateOf(game);
  return (
    <>
      <Diagram position={stonesIn(game)} />
      <span class="way-text">
        <b>{titleOf(game)}</b> <span class={waiting ? "game-waiting" : undefined}>{state}</span>{" "}
        <span>
          {boardText(game)} · <time dateTime={game.record?.date ?? game.updated}>{playedText(game)}</time>
          {game.reviewed && ` · ${t("library.reviewed")}`}
        </span>
      </span>
    </>
  );
}

function Entry({
  game,
  area,
  onDelete,
}: {
  game: Listing;
  area?: string;
  onDelete: () => void;
}): JSX.Element {
  const review = t("library.openReview", { title: titleOf(game) });
  return (
    <li class="way">
      <a class="way-main" href={`#/${area ?? game.kind}/${game.id}`}>
        <Summary game={game} />
      </a>
      <div class="library-tools">
        {game.reviewed && (
          <a
            class="button button-quiet button-icon"
            href={`#/review/${game.id}`}
            aria-label={review}
            title={review}
          >
            <Icon name="chart" />
          </a>
        )}
        <IconButton icon="trash" label={t("games.delete", { title: titleOf(game) })} onClick={onDelete} />
      </div>
    </li>
  );
}

type ChoiceProps = { game: Listing; chosen: boolean; onToggle: () => void };

function EntryToChoose({ game, chosen, onToggle }: ChoiceProps): JSX.Element {
  return (
    <li class="way">
      <label class="way-main">
        <Summary game={game} />
        <input type="checkbox" checked={chosen} onChange={onToggle} />
      </label>
    </li>
  );
}

type Doomed = { ids: string[]; title?: string };

type Props = {
  games: Games;
  /** Where each leads, if not to its own page. Such a list may leave games out, so none can be selected in it. */
  area?: string;
  /** They stand above the first. */
  children?: ComponentChildren;
};

/** It shows nothing until there is a game. */
export function GameList({ games, area, children }: Props): JSX.Element | null {
  const { latest, shown, error, more, filter, setFilter } = games;
  const [chosen, setChosen] = useState<string[] | null>(null);
  /** A deletion that would resign a game awaits a yes. */
  const [doomed, setDoomed] = useState<Doomed | null>(null);
  const section = useRef<HTMLElement>(null);
  const query = queryOf(filter);
  useKeptScroll(section, shown !== undefined);

  if (error) return <Callout tone="warn">{errorText(error)}</Callout>;
  if (!latest || !shown || (latest.length === 0 && !canUndo())) return null;
  const isLong = latest.length > shortList || query !== "";

  function focusOn(selector: string): void {
    requestAnimationFrame(() =>
      section.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }),
    );
  }

  async function onDelete({ ids, title }: Doomed, resign = false): Promise<void> {
    try {
      await deleteGames({ ids }, resign, title);
    } catch (cause) {
      return hasCode(cause, "would_resign") ? setDoomed({ ids, title }) : toastError(cause);
    }
    setChosen(null);
    focusOn(".library-undo button");
  }

  function onChoose(ids: string[] | null): void {
    setChosen(ids);
    if (!ids) focusOn(".library-select");
  }

  function entry(game: Listing): JSX.Element {
    const { id } = game;
    if (!chosen) {
      return (
        <Entry
          key={id}
          game={game}
          area={area}
          onDelete={() => onDelete({ ids: [id], title: titleOf(game) })}
        />
      );
    }
    const isChosen = chosen.includes(id);
    const toggle = (): void => setChosen(isChosen ? chosen.filter((other) => other !== id) : [...chosen, id]);
    return <EntryToChoose key={id} game={game} chosen={isChosen} onToggle={toggle} />;
  }

  return (
    <section class={isLong ? "games games-long" : "games"} ref={section}>
      <div class="row">
        <h2>{t("games.title")}</h2>
        <LinkButton kind="quiet" icon="download" {...downloadLink("collection")}>
          {t("games.download")}
        </LinkButton>
      </div>
      {isLong && (
        <Search filter={filter} onChange={setFilter}>
          {!area && (
            <Button
              class="library-select"
              aria-pressed={chosen !== null}
              onClick={() => setChosen(chosen ? null : [])}
            >
              {t("library.select")}
            </Button>
          )}
        </Search>
      )}
      {children}
      <QueueProgress />
      <ul>{shown.map(entry)}</ul>
      <p class="muted" role="status">
        {shown.length === 0 && query && t("library.none")}
      </p>
      {more && <Button onClick={more}>{t("games.more")}</Button>}
      {chosen ? (
        <SelectionBar
          ids={chosen}
          query={query}
          onChange={onChoose}
          onDelete={() => onDelete({ ids: chosen })}
        />
      ) : (
        <UndoBar />
      )}
      {doomed && (
        <Confirm
          title={t(doomed.title ? "games.delete.resigns.title" : "library.resigns.title")}
          text={doomed.title ? t("games.delete.resigns", { title: doomed.title }) : t("library.resigns")}
          action={t("games.delete.action")}
          onConfirm={() => onDelete(doomed, true)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
