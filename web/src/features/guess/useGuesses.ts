import { useEffect, useRef, useState } from "preact/hooks";
import { api, hasCode } from "../../api/client";
import type { Guessing, GuessReply, GuessStart, GuessTry, Point, Sheet } from "../../api/types";
import { playSound } from "../../board";
import { t } from "../../strings";
import { toastError, toastRefusal } from "../../ui";

type State = {
  sheet: Sheet | null;
  /** What came of the last guess on this page, until the player has gone on from it. */
  reply?: GuessReply;
  /** The guess that is being judged. */
  waiting?: Point;
};

export type Guesses = State & {
  /** Resolves to whether it has begun. */
  begin: (start: GuessStart) => Promise<boolean>;
  /** Without a point, it skips the move. */
  guess: (point?: Point) => void;
  /** Leaves the refutation of the last guess, or else its reply altogether. */
  goOn: () => void;
};

/** The player's sheet, from the one that was loaded on. */
export function useGuesses(id: string, loaded: Sheet | null, onStale: () => void): Guesses {
  const path = `games/${id}/guesses`;
  const [latest, setLatest] = useState<State & { since: Sheet | null }>({ sheet: loaded, since: loaded });
  const state: State = latest.since === loaded ? latest : { sheet: loaded };
  const setState = (next: State): void => setLatest({ ...next, since: loaded });
  const { sheet, reply } = state;
  const busy = useRef(false);
  const prepared = useRef<Promise<unknown>>(undefined);

  useEffect(() => {
    if (!sheet?.next) return;
    const abort = new AbortController();
    // A failure shows when the guess is judged.
    prepared.current = api.post(`${path}/prepare`, {}, abort.signal).catch(() => {});
    return () => abort.abort();
  }, [sheet?.next]);

  /** One request at a time. Resolves to whether it was made and succeeded. */
  async function attempt(request: () => Promise<State>): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    try {
      setState(await request());
      return true;
    } catch (error) {
      setState(state);
      if (hasCode(error, "stale")) {
        toastRefusal(t("guess.stale"));
        onStale();
      } else {
        toastError(error);
      }
      return false;
    } finally {
      busy.current = false;
    }
  }

  async function send(point: Point | undefined): Promise<State> {
    if (point) {
      setState({ ...state, waiting: point });
      await prepared.current;
    }
    const asked: GuessTry = { number: sheet?.next ?? 0, point, skip: !point };
    const reply = await api.post<GuessReply>(path, asked);
    if (reply.sheet.last?.stars === 3) playSound("good");
    return { sheet: reply.sheet, reply };
  }

  return {
    ...state,
    begin: (start) => attempt(async () => ({ sheet: (await api.put<Guessing>(path, start)).sheet })),
    guess: (point) => void attempt(() => send(point)),
    goOn: () => setState({ sheet, reply: reply?.refuted && { ...reply, refuted: undefined } }),
  };
}
