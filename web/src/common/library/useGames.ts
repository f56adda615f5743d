import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { GameList, Listing, ReviewQueue } from "../../api/types";
import { useStream } from "../../api/useStream";
import { toastError } from "../../ui";
import { type Filter, keepPlace, lastPlace, queryOf } from "./place";
import { showQueue } from "./queue";

/** A search waits for the typing to rest. */
const typingMs = 150;

export type Games = {
  /** What changed last, and then any games in progress that are not among it. Undefined until loaded. */
  latest?: Listing[];
  /** What the filter lets through, or else everything, with the games in progress on top. */
  shown?: Listing[];
  error?: unknown;
  /** Loads older games, if there are any. */
  more?: () => void;
  filter: Filter;
  setFilter: (filter: Filter) => void;
};

function distinct(games: Listing[]): Listing[] {
  return [...new Map(games.map((game) => [game.id, game])).values()];
}

/** So many pages of a search or, without one, of the list that begins with first. */
async function load(first: GameList, query: string, count: number, signal: AbortSignal): Promise<GameList[]> {
  const route = query ? `library/search?${query}&` : "games?";
  const pages = [query ? await api.get<GameList>(route, signal) : first];
  for (let next = pages[0]?.next; next && pages.length < count; next = pages.at(-1)?.next) {
    pages.push(await api.get<GameList>(`${route}before=${encodeURIComponent(next)}`, signal));
  }
  return pages;
}

/** The player's list, kept up to date. */
export function useGames(): Games {
  const [first, setFirst] = useState<GameList>();
  const [error, setError] = useState<unknown>();
  const [wanted, setWanted] = useState(lastPlace);
  const [pages, setPages] = useState<GameList[]>();

  function show(page: GameList): void {
    setError(undefined);
    setFirst(page);
  }

  function want(filter: Filter, pages: number): void {
    keepPlace({ filter, pages });
    setWanted({ filter, pages });
  }

  useStream<GameList>("games/events", {
    message: show,
    refused: () => void api.get<GameList>("games").then(show, setError),
  });

  // A game that changes moves to the top and shifts every page, so all are fetched again.
  useEffect(() => {
    if (!first) return;
    const abort = new AbortController();
    const query = queryOf(wanted.filter);
    const begin = (): unknown =>
      load(first, query, wanted.pages, abort.signal).then(
        (loaded) => abort.signal.aborted || setPages(loaded),
        (cause: unknown) => {
          if (abort.signal.aborted) return;
          toastError(cause);
          setPages((had) => had ?? []); // so that the filter can be changed
        },
      );
    const timer = setTimeout(begin, query && pages ? typingMs : 0);
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [first, wanted]);

  // Another device may have begun some reviews.
  const isLong = Boolean(first?.next);
  useEffect(() => {
    if (isLong) api.get<ReviewQueue>("library/queue").then(showQueue, () => {});
  }, [isLong]);

  return {
    latest: first && distinct([...first.games, ...(first.ongoing ?? [])]),
    shown: pages && distinct(pages.flatMap(({ ongoing = [], games }) => [...ongoing, ...games])),
    error,
    more: pages?.at(-1)?.next ? () => want(wanted.filter, pages.length + 1) : undefined,
    filter: wanted.filter,
    setFilter: (filter) => want(filter, 1),
  };
}
