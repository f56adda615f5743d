import { useEffect, useRef, useState } from "preact/hooks";
import type { Game, Position } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { gamePath } from "../../common/games/gamePath";
import { toastError } from "../../ui";

export type History = {
  /** The number of moves asked for. */
  at: number;
  /** The earlier position on show, or null for the present one. */
  position: Position | null;
  step: (to: number) => void;
};

/** Lets the player look back through a game without changing it. */
export function useHistory(game: Game): History {
  const [wanted, setWanted] = useState<number | null>(null);
  const last = game.moves.length;
  const at = Math.min(wanted ?? last, last);
  const { data, error } = useLoad<Position>(at < last ? gamePath(game, `/positions/${at}`) : null);

  // The position before stays up until the next has arrived.
  const shown = useRef<Position | null>(null);
  shown.current = at < last ? (data ?? shown.current) : null;

  useEffect(() => {
    if (error) toastError(error);
    if (error || at === last) setWanted(null);
  }, [error, at, last]);

  return { at, position: shown.current, step: (to) => setWanted(to < last ? to : null) };
}
