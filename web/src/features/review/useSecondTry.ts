import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Retry, Vertex } from "../../api/types";
import { playSound } from "../../board";
import { toastError } from "../../ui";

/** Why a move is on the board: the player tried it, or asked for the answer or for what the game's move allowed. */
type Purpose = "tried" | "answer" | "played";
export type Shown = Retry & { purpose: Purpose; point: Vertex };

type State = {
  /** The mistake that this is about. */
  number?: number;
  /** The reason has been asked for. */
  why?: boolean;
  /** A good move has been found or shown. */
  answered?: boolean;
  /** The player's move, while it is judged. */
  waiting?: Vertex;
  shown?: Shown;
};

export type SecondTry = State & {
  show: (point: Vertex, purpose: Purpose) => void;
  /** Clears the board for another move, with or without the reason. */
  ask: (why: boolean) => void;
};

export const isRight = ({ verdict }: Retry): boolean => verdict === "best" || verdict === "good";

/** What the player has tried and seen of one mistake. It begins afresh with each. */
export function useSecondTry(id: string, number: number | undefined, onWonBack: () => void): SecondTry {
  const [latest, setState] = useState<State>({});
  const state = latest.number === number ? latest : {};
  const request = useRef<AbortController>(undefined);

  useEffect(
    () => () => {
      request.current?.abort();
      setState({});
    },
    [number],
  );

  function ask(why: boolean): void {
    request.current?.abort();
    setState({ number, why, answered: state.answered });
  }

  async function show(point: Vertex, purpose: Purpose): Promise<void> {
    request.current?.abort();
    request.current = new AbortController();
    const { signal } = request.current;
    const before = { ...state, number, waiting: undefined };
    const unaided = purpose === "tried" && !state.answered;
    if (purpose === "tried") setState({ ...before, waiting: point });
    try {
      const attempt = await api.post<Retry>(`games/${id}/review/try`, { number, point, unaided }, signal);
      setState({
        ...before,
        answered: state.answered || isRight(attempt),
        shown: { ...attempt, purpose, point },
      });
      if (purpose === "tried" && isRight(attempt)) playSound("good");
      if (unaided && isRight(attempt)) onWonBack();
    } catch (error) {
      if (signal.aborted) return;
      setState(before);
      toastError(error);
    }
  }

  return { ...state, ask, show };
}
