import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type Listener, transport } from "./transport";

const firstRetryMs = 300;
const longestRetryMs = 3000;

/** True while a stream that should be open is not. The shell shows it. */
export const connectionLost = signal(false);

export type StreamHandlers<T> = {
  message: (data: T) => void;
  deleted?: () => void;
  /** The server answered, but not with a stream. An EventSource does not tell why; a plain request will. */
  refused?: () => void;
};

/**
 * Follows a route's events, reconnecting for as long as it takes. Null follows nothing.
 * Unless evenHidden, a hidden tab lets go of its stream, which stops the thinking for it and frees one of a browser's six connections.
 */
export function useStream<T>(path: string | null, handlers: StreamHandlers<T>, evenHidden = false): void {
  const latest = useRef(handlers);
  latest.current = handlers;

  useEffect(() => {
    if (path === null) return;
    let letGo: (() => void) | undefined;
    let timer: number | undefined;
    let failures = 0;

    function close(): void {
      letGo?.();
      clearTimeout(timer);
    }

    const listener: Listener = {
      opened() {
        failures = 0;
        connectionLost.value = false;
      },
      event(name, data) {
        if (name === "message") return latest.current.message(JSON.parse(data));
        close();
        latest.current.deleted?.();
      },
      ended(refused) {
        if (refused) latest.current.refused?.();
        // One break that heals at the first try is not worth an alarm.
        if (failures > 0) connectionLost.value = true;
        timer = setTimeout(open, Math.min(firstRetryMs * 2 ** failures++, longestRetryMs));
      },
    };

    const open = (): void => {
      close();
      if (evenHidden || !document.hidden) letGo = transport.follow(path, listener);
    };

    open();
    document.addEventListener("visibilitychange", open);
    window.addEventListener("online", open);
    return () => {
      close();
      connectionLost.value = false;
      document.removeEventListener("visibilitychange", open);
      window.removeEventListener("online", open);
    };
  }, [path, evenHidden]);
}
