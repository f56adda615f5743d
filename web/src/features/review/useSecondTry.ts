import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Retry, Vertex } from "../../api/types";
import { playSound } from "../../board";
import { stored } from "../../storage/stored";
import { toastError } from "../../ui";

/** Why a move is on the board: the player tried it, or asked for the answer or for what the game's move allowed. */
type Purpose = "tried" | "answer" | "played";
export type Shown = Retry & { purpose: Purpose; point: Vertex };

type State = {
  /** The reason has been asked for. */
  why?: boolean;
  /** A good move has been found or shown. */
  answered?: boolean;
  shown?: Shown;
};

export type SecondTry = State & {
  /** The player's move, while it is judged. */
  waiting?: Vertex;
  show: (point: Vertex, purpose: Purpose) => void;
  /** Clears the board for another move, with or without the reason. */
  ask: (why: boolean) => void;
};

export const isRight = ({ verdict }: Retry): boolean => verdict === "best" || verdict === "good";

/** The last mistake to be worked on outlives the page, so that a reload, or Back from a lesson, finds it as it was. */
const [latest, keep] = stored<{ about: string; state: State }>(
  "second-try",
  { about: "", state: {} },
  "sessionStorage",
);

/** Has the next mistake begin with its question. */
export function forgetSecondTry(): void {
  keep({ about: "", state: {} });
}

/** What the player has tried and seen of one mistake. */
export function useSecondTry(
  id: string,
  edition: string,
  number: number | undefined,
  onWonBack: () => void,
): SecondTry {
  const about = `${id} ${edition} ${number}`;
  const state = latest.value.about === about ? latest.value.state : {};
  const setState = (state: State): void => keep({ about, state });
  const [waiting, setWaiting] = useState<Vertex>();
  const request = useRef<AbortController>(undefined);

  function cancel(): void {
    request.current?.abort();
    setWaiting(undefined);
  }

  useEffect(() => cancel, [number]);

  function ask(why: boolean): void {
    cancel();
    setState({ why, answered: state.answered });
  }

  async function show(point: Vertex, purpose: Purpose): Promise<void> {
    cancel();
    request.current = new AbortController();
    const { signal } = request.current;
    const unaided = purpose === "tried" && !state.answered;
    if (purpose === "tried") setWaiting(point);
    try {
      const attempt = await api.post<Retry>(`games/${id}/review/try`, { number, point, unaided }, signal);
      setState({
        ...state,
        answered: state.answered || isRight(attempt),
        shown: { ...attempt, purpose, point },
      });
      if (purpose === "tried" && isRight(attempt)) playSound("good");
      if (unaided && isRight(attempt)) onWonBack();
    } catch (error) {
      if (signal.aborted) return;
      toastError(error);
    }
    setWaiting(undefined);
  }

  return { ...state, waiting, ask, show };
}
