import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, hasCode } from "../api/client";
import type { Command, Game } from "../api/types";
import { useStream } from "../api/useStream";
import { toastError } from "../ui";

/** The least time between two moves on screen, so that an instant reply is seen as a move of its own. */
const replyPauseMs = 450;

/** A command lost on the way must not block the next for ever. */
const longestWaitMs = 60_000;

export type Send = (command: Command) => void;

export type LiveGame = {
  game?: Game;
  /** Why the game cannot be shown. */
  error?: unknown;
  deleted: boolean;
  /** The command that awaits its reply. */
  pending?: Command["type"];
  send: Send;
};

/** The route that reads a game or a part of it, such as "/sgf". A watcher shows their token each time. */
export function gamePath({ id, watch }: Pick<Game, "id" | "watch">, part = ""): string {
  return `games/${id}${part}${watch ? `?${new URLSearchParams({ watch })}` : ""}`;
}

function endsWithOpponentsMove({ position, seats }: Game): boolean {
  return position.last !== null && !seats[position.last.color].mine;
}

/** Follows the newest view, but holds back an opponent's move until the one before it has been seen. */
function usePaced(newest: Game | undefined): Game | undefined {
  const shown = useRef({ game: newest, movedAt: 0 });
  const [, redraw] = useState(0);
  const { game, movedAt } = shown.current;
  const moved = game && newest && newest.moves.length > game.moves.length;
  const wait = moved && endsWithOpponentsMove(newest) ? movedAt + replyPauseMs - performance.now() : 0;
  if (wait <= 0) shown.current = { game: newest, movedAt: moved ? performance.now() : movedAt };

  useEffect(() => {
    if (wait <= 0) return;
    const timer = setTimeout(() => redraw((n) => n + 1), wait);
    return () => clearTimeout(timer);
  });
  return shown.current.game;
}

/** A game as the server has it, kept up to date, and the way to act in it. */
export function useGame(id: string, watch?: string): LiveGame {
  const [newest, setNewest] = useState<Game>();
  const [error, setError] = useState<unknown>();
  const [deleted, setDeleted] = useState(false);
  const [pending, setPending] = useState<Command["type"]>();
  const busy = useRef(false);
  const early = useRef<Game>(undefined);
  const game = usePaced(newest);

  function show(view: Game): void {
    setNewest((known) => (known && known.version > view.version ? known : { ...view, watch }));
  }

  function refresh(): void {
    api.get<Game>(gamePath({ id, watch })).then(show, (cause: unknown) => {
      if (hasCode(cause, "not_found")) setError(cause);
    });
  }

  useStream<Game>(deleted || error ? null : gamePath({ id, watch }, "/events"), {
    message(view) {
      // The answer to a move can overtake the reply that shows the move itself.
      if (busy.current) early.current = view;
      else show(view);
    },
    deleted: () => setDeleted(true),
    refused: refresh,
  });

  async function send(command: Command): Promise<void> {
    if (busy.current || !newest) return;
    busy.current = true;
    setPending(command.type);
    try {
      const body = { ...command, expect: newest.version };
      show(await api.post<Game>(`games/${id}/commands`, body, AbortSignal.timeout(longestWaitMs)));
    } catch (cause) {
      toastError(cause);
      if (hasCode(cause, "stale")) refresh();
    }
    setPending(undefined);
  }

  useLayoutEffect(() => {
    if (pending) return;
    busy.current = false;
    if (early.current) show(early.current);
    early.current = undefined;
  }, [pending]);

  return { game, error, deleted, pending, send };
}
