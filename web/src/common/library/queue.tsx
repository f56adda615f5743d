// Reviews in the background.
import "./library.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { ApiError, api, errorText } from "../../api/client";
import { transport } from "../../api/transport";
import type { Failure, ReviewQueue } from "../../api/types";
import { useStream } from "../../api/useStream";
import { storedForPlayer } from "../../storage/stored";
import { t } from "../../strings";
import { Button, Progress, toastError } from "../../ui";

/** The last view outlives the page, so that the next one knows to go on, and otherwise opens no stream. */
const [last, keepLast] = storedForPlayer<ReviewQueue>("queue", { waiting: 0, done: 0, progress: 0 });
const failure = signal<ApiError | undefined>(undefined);

export const gamesWaiting = (): number => last.value.waiting;

/** Takes the reply of a route that adds to the queue. */
export function showQueue(queue: ReviewQueue): void {
  failure.value = undefined;
  keepLast(queue);
}

/** Keeps the work going on every screen. The shell calls it. */
export function useQueue(): void {
  useStream<ReviewQueue | Failure>(gamesWaiting() > 0 && !failure.value ? "library/queue/events" : null, {
    message(view) {
      if (!("error" in view)) return keepLast(view);
      const { code, message, params } = view.error;
      if (code !== "cancelled") failure.value = new ApiError(code, message, params);
    },
  });
}

function stop(): void {
  api.delete("library/queue").then(() => showQueue({ waiting: 0, done: 0, progress: 0 }), toastError);
}

export function QueueProgress(): JSX.Element | null {
  const { waiting, done, progress } = last.value;
  if (waiting === 0) return null;
  const text = t("queue.progress", { number: done + 1, total: done + waiting });
  return (
    <div class="library-note">
      <div class="library-queue">
        <p>{failure.value ? errorText(failure.value) : text}</p>
        <Progress value={done + progress} max={done + waiting} label={text} />
        <p class="small muted">{t(transport.hasServer ? "queue.goesOn" : "queue.inView")}</p>
      </div>
      {failure.value && <Button onClick={() => showQueue(last.value)}>{t("common.retry")}</Button>}
      <Button onClick={stop}>{t("queue.stop")}</Button>
    </div>
  );
}
