import { useEffect, useState } from "preact/hooks";
import { api, hasCode } from "../../api/client";
import type { GameList, Listing } from "../../api/types";
import { useStream } from "../../api/useStream";
import { toastError } from "../../ui";

export type Games = {
  /** Newest first; undefined until they have loaded. */
  list?: Listing[];
  error?: unknown;
  /** Loads older games, if there are any. */
  more?: () => void;
  /** Rejects with "would_resign" if a friend is playing the game, unless it may be resigned. */
  remove: (id: string, resign: boolean) => Promise<void>;
};

/** The first page, and those that follow it, up to a count. */
async function pagesFrom(first: GameList, count: number, signal: AbortSignal): Promise<GameList[]> {
  const pages = [first];
  for (let page = first; page.next && pages.length < count; pages.push(page)) {
    page = await api.get<GameList>(`games?before=${encodeURIComponent(page.next)}`, signal);
  }
  return pages;
}

/** The player's list, kept up to date. */
export function useGames(): Games {
  const [first, setFirst] = useState<GameList>();
  const [error, setError] = useState<unknown>();
  const [wanted, setWanted] = useState({ count: 1 });
  const [pages, setPages] = useState<GameList[]>();
  const [deleted, setDeleted] = useState<string[]>([]);

  function show(page: GameList): void {
    setError(undefined);
    setFirst(page);
  }

  useStream<GameList>("games/events", {
    message: show,
    refused: () => void api.get<GameList>("games").then(show, setError),
  });

  // A game that changes moves to the top and shifts every page, so all are fetched again.
  useEffect(() => {
    if (!first) return;
    const abort = new AbortController();
    pagesFrom(first, wanted.count, abort.signal).then(
      (loaded) => abort.signal.aborted || setPages(loaded),
      (cause: unknown) => abort.signal.aborted || toastError(cause),
    );
    return () => abort.abort();
  }, [first, wanted]);

  async function remove(id: string, resign: boolean): Promise<void> {
    try {
      await api.delete(`games/${id}?resign=${resign}`);
    } catch (cause) {
      if (!hasCode(cause, "not_found")) throw cause;
    }
    setDeleted((before) => [...before, id]);
  }

  return {
    list: pages?.flatMap((page) => page.games).filter(({ id }) => !deleted.includes(id)),
    error,
    more: pages?.at(-1)?.next ? () => setWanted({ count: pages.length + 1 }) : undefined,
    remove,
  };
}
