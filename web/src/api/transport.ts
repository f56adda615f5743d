// How the page reaches the application. http.ts is the end for a server; the static site brings its own.
import { http } from "./http";

export type Listener = {
  opened: () => void;
  event: (name: "message" | "deleted", data: string) => void;
  /** Refused means that the application answered, but not with a stream. */
  ended: (refused: boolean) => void;
};

/** The attributes of a link that saves a file. */
export type DownloadLink = { href: string; download: string; onClick?: (event: Event) => void };

/** A path is a route without its prefix, such as "games/ID". */
export type Transport = {
  /** Without a server there are no other devices, and no folder of bots. */
  hasServer: boolean;
  fetch: (path: string, init: RequestInit) => Promise<Response>;
  /** Returns a function that lets go of the stream, after which the listener hears nothing. */
  follow: (path: string, listener: Listener) => () => void;
  downloadLink: (path: string) => DownloadLink;
};

export let transport: Transport = http;

/** Call it before the page is drawn. */
export function setTransport(end: Transport): void {
  transport = end;
}
