import { useState } from "preact/hooks";
import { ApiError, api, hasCode } from "../../api/client";
import type { Failure, Mistake, Review } from "../../api/types";
import { useStream } from "../../api/useStream";

export type LiveReview = {
  review?: Review;
  error?: unknown;
  /** Notes what the server has since stored of a mistake. */
  mark: (number: number, change: Pick<Mistake, "wonBack" | "puzzle">) => void;
};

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
  const mark: LiveReview["mark"] = (number, change) =>
    setReview(
      (now) =>
        now && { ...now, mistakes: now.mistakes.map((m) => (m.number === number ? { ...m, ...change } : m)) },
    );
  return { review, error, mark };
}
