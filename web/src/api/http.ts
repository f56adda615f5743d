import type { Listener, Transport } from "./transport";

/** The server sends a heartbeat every 20 seconds. A network that drops without a word is found by its absence. */
const longestSilenceMs = 45_000;

/** Relative, so that the page works under a proxy's prefix. */
function urlOf(path: string): string {
  return `api/v1/${path}`;
}

function follow(path: string, listener: Listener): () => void {
  const source = new EventSource(urlOf(path));
  let timer: number | undefined;

  function close(): void {
    source.close();
    clearTimeout(timer);
  }

  function end(): void {
    const refused = source.readyState === EventSource.CLOSED;
    close();
    listener.ended(refused);
  }

  function expectLife(): void {
    clearTimeout(timer);
    timer = setTimeout(end, longestSilenceMs);
  }

  expectLife();
  source.onopen = listener.opened;
  source.onerror = end;
  source.addEventListener("heartbeat", expectLife);
  for (const name of ["message", "deleted"] as const) {
    source.addEventListener(name, (event: MessageEvent<string>) => {
      expectLife();
      listener.event(name, event.data);
    });
  }
  return close;
}

export const http: Transport = {
  hasServer: true,
  fetch: (path, init) => fetch(urlOf(path), init),
  follow,
  downloadLink: (path) => ({ href: urlOf(path), download: "" }),
};
