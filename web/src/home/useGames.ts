import { useState } from "preact/hooks";
import { api, hasCode } from "../api/client";
import type { GameList, GameSummary } from "../api/types";
import { useLoad } from "../api/useLoad";
import { toastError } from "../ui";

export type Games = {
  /** Newest first; undefined until they have loaded. */
  list?: GameSummary[];
  error?: unknown;
  /** Loads older games, if there are any. */
  more?: () => void;
  /** Resolves to whether the game is gone. */
  remove: (id: string) => Promise<boolean>;
};

export function useGames(): Games {
  const { data: first, error } = useLoad<GameList>("games");
  const [later, setLater] = useState<GameList[]>([]);
  const [deleted, setDeleted] = useState<string[]>([]);
  const pages = first && [first, ...later];
  const cursor = pages?.at(-1)?.next;

  function loadBefore(before: string): void {
    api
      .get<GameList>(`games?before=${encodeURIComponent(before)}`)
      .then((page) => setLater([...later, page]), toastError);
  }

  async function remove(id: string): Promise<boolean> {
    try {
      await api.delete(`games/${id}`);
    } catch (cause) {
      if (!hasCode(cause, "not_found")) {
        toastError(cause);
        return false;
      }
    }
    setDeleted((before) => [...before, id]);
    return true;
  }

  return {
    list: pages?.flatMap((page) => page.games).filter(({ id }) => !deleted.includes(id)),
    error,
    more: cursor ? () => loadBefore(cursor) : undefined,
    remove,
  };
}
