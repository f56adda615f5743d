// A move that the review does not stop at, or has not come to, looked at closely because the player asks.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Examined, Mistake, Position } from "../../api/types";
import { t } from "../../strings";
import { Say, Spinner, toastError } from "../../ui";
import { Back, type ReviewScene, type Tour } from "./tour";

type Examining = {
  /** Undefined until it is known, and null for a move that is no mistake. */
  mistake: Mistake | null | undefined;
  mark: (change: Partial<Mistake>) => void;
};

export function useExamined(id: string, number: number | undefined, onFailure: () => void): Examining {
  const [found, setFound] = useState<Examined & { number: number }>();
  useEffect(() => {
    if (!number) return;
    const request = new AbortController();
    api.post<Examined>(`games/${id}/review/examine`, { number }, request.signal).then(
      (examined) => setFound({ ...examined, number }),
      (error: unknown) => {
        if (request.signal.aborted) return;
        toastError(error);
        onFailure();
      },
    );
    return () => request.abort();
  }, [number]);
  return {
    mistake: found?.number === number ? found?.mistake : undefined,
    mark: (change) =>
      setFound((now) => (now?.mistake ? { ...now, mistake: { ...now.mistake, ...change } } : now)),
  };
}

/** While it is looked at, and if it turns out to be no mistake. */
export function examiningScene(number: number, isDone: boolean, position: Position, tour: Tour): ReviewScene {
  return {
    board: { position, inspect: true },
    panel: (
      <Say
        tone={isDone ? "good" : "info"}
        icon="coach"
        text={t(isDone ? "review.examine.fine" : "review.examine.busy", { number })}
      >
        {!isDone && <Spinner />}
      </Say>
    ),
    controls: <Back {...tour} />,
  };
}
