import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, hasCode } from "../../api/client";
import type { Command, Game } from "../../api/types";
import { useStream } from "../../api/useStream";
import { type GameLink, gamePath } from "../../common/games/gamePath";
import { isShared } from "../../common/games/words";
import { toastError } from "../../ui";

/** The least time between two moves on screen, so that an instant reply is seen as a move of its own. */
const replyPauseMs = 450;

/** A command lost on the way must not block the next for ever. */
const longestWaitMs = 60_000;

/** A command, less the version that is added when it is sent. */
type Order = Omit<Command, "expect">;

export type Send = (command: Order) => void;

export type LiveGame = {
  game?: Game;
  /** Why the game cannot be shown. */
  error?: unknown;
  deleted: boolean;
  /** A hint for the position on show is on its way. */
  hinting: boolean;
  send: Send;
};

function endsWithOpponentsMove({ position, seats }: Game): boolean {
  return position.last !== null && !seats[position.last.color].mine;
}

/** Whether a clock runs or the other side can start it. A player who looks at another tab must hear of that. */
function mayLoseTime({ clocks, phase, moves, seats }: Game): boolean {
  if (!clocks || clocks.paused || moves.length === 0) return false;
  return phase === "playing" || (phase === "counting" && isShared(seats));
}

/** Follows the newest view, but holds back an opponent's move until the one before it has been seen, unless that would cost the player time. */
function usePaced(newest: Game | undefined): Game | undefined {
  const shown = useRef({ game: newest, movedAt: 0 });
  const [, redraw] = useState(0);
  const { game, movedAt } = shown.current;
  const moved = game && newest && newest.moves.length > game.moves.length;
  const wait =
    moved && endsWithOpponentsMove(newest) && !newest.clocks?.running
      ? movedAt + replyPauseMs - performance.now()
      : 0;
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
  const [newest, setNewest] = useState<Game & GameLink>(); // with the token, for gamePath
  const [error, setError] = useState<unknown>();
  const [deleted, setDeleted] = useState(false);
  const [hintAfter, setHintAfter] = useState<number>(); // so many moves
  const [acting, setActing] = useState(false);
  const busy = useRef(false);
  const queue = useRef(Promise.resolve());
  const early = useRef<Game>(undefined);
  const game = usePaced(newest);
  const hinting = game !== undefined && hintAfter === game.moves.length;

  function show(view: Game): void {
    setNewest((known) => (known && known.version > view.version ? known : { ...view, watch }));
  }

  function refresh(): void {
    api.get<Game>(gamePath({ id, watch })).then(show, (cause: unknown) => {
      if (hasCode(cause, "not_found")) setError(cause);
    });
  }

  /** The answer to a move can overtake the reply that shows the move itself. */
  function receive(view: Game): void {
    if (!busy.current) show(view);
    else if (view.version >= (early.current?.version ?? 0)) early.current = view;
  }

  useStream<Game>(
    deleted || error ? null : gamePath({ id, watch }, "/events"),
    {
      message: receive,
      deleted: () => setDeleted(true),
      refused: refresh,
    },
    newest && mayLoseTime(newest),
  );

  async function post(command: Order, expect: number, onReply: (view: Game) => void): Promise<void> {
    try {
      const body = { ...command, expect };
      onReply(await api.post<Game>(`games/${id}/commands`, body, AbortSignal.timeout(longestWaitMs)));
    } catch (cause) {
      const stale = hasCode(cause, "stale");
      if (stale) refresh();
      // A player who moved without waiting for the hint has lost nothing.
      if (!stale || command.type !== "hint") toastError(cause);
    }
  }

  async function askHint({ version, moves }: Game): Promise<void> {
    if (hinting || busy.current) return;
    setHintAfter(moves.length);
    await post({ type: "hint" }, version, receive);
    setHintAfter((latest) => (latest === moves.length ? undefined : latest));
  }

  /** A command that changes the position or a question. Until its reply, another such is a doubled tap. */
  async function act(command: Order, expect: number): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setActing(true);
    await queue.current;
    await post(command, expect, show);
    setActing(false);
  }

  // Each command names the version on show, and the server says whether anything since then matters.
  function send(command: Order): void {
    if (!game) return;
    if (command.type === "hint") void askHint(game);
    else if (command.type !== "mark" && command.type !== "coach") void act(command, game.version);
    else queue.current = queue.current.then(() => post(command, game.version, receive));
  }

  useLayoutEffect(() => {
    if (acting) return;
    busy.current = false;
    if (early.current) show(early.current);
    early.current = undefined;
  }, [acting]);

  return { game, error, deleted, hinting, send };
}
