import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { apiUrl } from "./client";

const firstRetryMs = 300;
const longestRetryMs = 3000;
/** The server sends a heartbeat every 20 seconds. A network that drops without a word is found by its absence. */
const longestSilenceMs = 45_000;

/** True while a stream that should be open is not. The shell shows it. */
export const connectionLost = signal(false);

export type StreamHandlers<T> = {
  message: (data: T) => void;
  deleted?: () => void;
  /** The server answered, but not with a stream. An EventSource does not tell why; a plain request will. */
  refused?: () => void;
};

/**
 * Follows a route's server-sent events, reconnecting for as long as it takes. Null follows nothing.
 * A hidden tab lets go of its stream, because a browser allows only six connections to a server.
 */
export function useStream<T>(path: string | null, handlers: StreamHandlers<T>): void {
  const latest = useRef(handlers);
  latest.current = handlers;

  useEffect(() => {
    if (path === null) return;
    const url = apiUrl(path);
    let source: EventSource | undefined;
    let timer: number | undefined;
    let failures = 0;

    function close(): void {
      source?.close();
      clearTimeout(timer);
    }

    function expectLife(): void {
      clearTimeout(timer);
      timer = setTimeout(reconnect, longestSilenceMs);
    }

    function reconnect(): void {
      close();
      // One break that heals at the first try is not worth an alarm.
      if (failures > 0) connectionLost.value = true;
      timer = setTimeout(open, Math.min(firstRetryMs * 2 ** failures++, longestRetryMs));
    }

    function open(): void {
      close();
      if (document.hidden) return;
      expectLife();
      source = new EventSource(url);
      source.onopen = () => {
        failures = 0;
        connectionLost.value = false;
      };
      source.onmessage = (event) => {
        expectLife();
        latest.current.message(JSON.parse(event.data));
      };
      source.addEventListener("heartbeat", expectLife);
      source.addEventListener("deleted", () => {
        close();
        latest.current.deleted?.();
      });
      source.onerror = () => {
        if (source?.readyState === EventSource.CLOSED) latest.current.refused?.();
        reconnect();
      };
    }

    open();
    document.addEventListener("visibilitychange", open);
    window.addEventListener("online", open);
    return () => {
      close();
      connectionLost.value = false;
      document.removeEventListener("visibilitychange", open);
      window.removeEventListener("online", open);
    };
  }, [path]);
}
