/** With watch, the token by which the page watches it. */
export type GameLink = { id: string; watch?: string };

/** The route that reads a game or a part of it, such as "/sgf". A watcher shows their token each time. */
export function gamePath({ id, watch }: GameLink, part = ""): string {
  return `games/${id}${part}${watch ? `?${new URLSearchParams({ watch })}` : ""}`;
}
