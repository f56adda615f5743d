import type { Game } from "../../api/types";

/** The route that reads a game or a part of it, such as "/sgf". A watcher shows their token each time. */
export function gamePath({ id, watch }: Pick<Game, "id" | "watch">, part = ""): string {
  return `games/${id}${part}${watch ? `?${new URLSearchParams({ watch })}` : ""}`;
}
