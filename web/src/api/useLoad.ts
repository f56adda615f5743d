import { useEffect, useState } from "preact/hooks";
import { api, hasCode } from "./client";

const retryMs = 1500;

export type Loaded<T> = { data?: T; error?: unknown; reload: () => void };

/** Gets a route, again whenever the path changes, and keeps trying while the server is out of reach. Null gets nothing. */
export function useLoad<T>(path: string | null): Loaded<T> {
  const [state, setState] = useState<{ path?: string; data?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = (): void => setAttempt((n) => n + 1);

  useEffect(() => {
    if (path === null) return setState({});
    const abort = new AbortController();
    let retry: number | undefined;
    api.get<T>(path, abort.signal).then(
      (data) => abort.signal.aborted || setState({ path, data }),
      (error: unknown) => {
        if (abort.signal.aborted) return;
        setState({ path, error });
        if (hasCode(error, "offline")) retry = setTimeout(reload, retryMs);
      },
    );
    return () => {
      abort.abort();
      clearTimeout(retry);
    };
  }, [path, attempt]);

  return state.path === path ? { data: state.data, error: state.error, reload } : { reload };
}

/** As useLoad, for what another tab or device can change: it is got again whenever the player returns to this tab. */
export function useFresh<T>(path: string): Loaded<T> {
  const loaded = useLoad<T>(path);
  useEffect(() => {
    const refresh = (): unknown => document.hidden || loaded.reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  return loaded;
}
