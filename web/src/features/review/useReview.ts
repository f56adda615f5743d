import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, hasCode } from "../../api/client";
import type { Failure, Position, Review } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { useStream } from "../../api/useStream";
import { toastError } from "../../ui";

type LiveReview = { review?: Review; error?: unknown };

/** A review as it grows. The server works on it for as long as this follows it. */
export function useReview(id: string): LiveReview {
  const [review, setReview] = useState<Review>();
  const [error, setError] = useState<unknown>();

  function askWhy(): void {
    api.get(`games/${id}/review`).catch((cause: unknown) => {
      if (!hasCode(cause, "offline") && !hasCode(cause, "rate_limited")) setError(cause);
    });
  }

  useStream<Review | Failure>(error || review?.stage === "done" ? null : `games/${id}/review/events`, {
    message(view) {
      if (!("error" in view)) setReview(view);
      // A server that is stopping cancels the step, and the stream resumes when it is back.
      else if (view.error.code !== "cancelled")
        setError(new ApiError(view.error.code, view.error.message, view.error.params));
    },
    deleted: askWhy,
    refused: askWhy,
  });
  return { review, error };
}

/** The position after so many moves. The one before stays up until it has arrived. */
export function usePosition(id: string, number: number): Position | undefined {
  const { data, error } = useLoad<Position>(`games/${id}/review/positions/${number}`);
  const shown = useRef(data);
  shown.current = data ?? shown.current;
  useEffect(() => {
    if (error && !hasCode(error, "offline")) toastError(error);
  }, [error]);
  return shown.current;
}
