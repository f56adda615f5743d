import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Puzzle as AnyPuzzle, Goal, PuzzleReply, Standing } from "../../api/types";
import { colorName, opponent, stonesOf } from "../../board";
import { causeName } from "../../common/causes";
import { rankName } from "../../common/games/words";
import { TaskHeader } from "../../common/tasks/TaskHeader";
import { TaskPlayer } from "../../common/tasks/TaskPlayer";
import { type Attempt, sentences, type TaskReply } from "../../common/tasks/useTask";
import { lookup, t } from "../../strings";
import { Button, Loading, Problem, useTitle } from "../../ui";

/** No puzzle has the other goals yet, and the page has no words for them. */
type Puzzle = AnyPuzzle & { goal: Exclude<Goal, "connect" | "cut" | "race"> };

function promptOf({ goal, theme, target, position }: Puzzle): string {
  const params = { color: colorName(position.toMove), count: target.length };
  const ask = t(
    `puzzles.ask.${theme === "double_atari" ? "either" : theme === "endgame" ? theme : goal}`,
    params,
  );
  return sentences(ask, goal === "best" && target.length > 0 && t("puzzles.lastMove"));
}

function ideaOf({ theme, cause }: Puzzle): string {
  return cause
    ? t("puzzles.cause", { cause: causeName(cause) })
    : t(`puzzles.idea.${theme === "own" ? "best" : theme}`);
}

function textOf(
  { goal, target, position }: Puzzle,
  { verdict, outcome, frames, common }: PuzzleReply,
): string {
  const other = colorName(opponent(position.toMove));
  if (verdict === "more") return t("puzzles.more", { other });
  if (verdict === "wrong")
    return sentences(
      common && t("puzzles.common"),
      t(`puzzles.wrong.${outcome === "fails" || outcome === "works" ? goal : outcome}`, { other }),
    );
  const stones = stonesOf(frames.at(-1) ?? position);
  const taken = goal === "capture" && target.some((point) => !stones.has(point));
  return t(`puzzles.right.${taken ? "taken" : goal}`, { other });
}

type HeaderProps = { title: string; puzzle: Puzzle; standing: Standing; change: number };

function Header({ title, puzzle, standing, change }: HeaderProps): JSX.Element {
  const origin = puzzle.again ? t("puzzles.again") : puzzle.own && t("puzzles.own");
  const detail = [
    origin || t("puzzles.solved", { count: standing.solved }),
    puzzle.own && t(puzzle.proven ? "puzzles.proven" : "puzzles.judged"),
    !origin && puzzle.rank && t("puzzles.rank", { rank: rankName(puzzle.rank) }),
  ];
  return (
    <TaskHeader
      back={{ label: t("puzzles.all"), href: "#/puzzles" }}
      title={title}
      detail={detail.filter(Boolean).join(" · ")}
    >
      <p class="puzzle-rating" title={t("puzzles.ratingLabel")}>
        {t("puzzles.rating", { rating: standing.rating })}
        {change !== 0 && (
          <span class={change > 0 ? "puzzle-up" : "puzzle-down"}>
            {change > 0 ? `+${change}` : `−${-change}`}
          </span>
        )}
      </p>
    </TaskHeader>
  );
}

type TaskProps = { title: string; puzzle: Puzzle; onNext: () => void };

function PuzzleTask({ title, puzzle, onNext }: TaskProps): JSX.Element {
  const [standing, setStanding] = useState(puzzle.standing);
  const [change, setChange] = useState(0);
  // Only the first try counts.
  const firstTry = useRef<"solved" | "missed">(undefined);

  async function send<Extra>(action: string, { moves }: Attempt): Promise<TaskReply & Extra> {
    const reply = await api.post<PuzzleReply & Extra>(`puzzles/${puzzle.id}/${action}`, { moves });
    setStanding(reply.standing);
    if (reply.change !== 0) setChange(reply.change);
    if (reply.verdict !== "more" && reply.outcome !== "unknown")
      firstTry.current ??= action === "answer" && reply.verdict === "right" ? "solved" : "missed";
    return { ...reply, text: textOf(puzzle, reply) };
  }

  return (
    <TaskPlayer
      header={<Header title={title} puzzle={puzzle} standing={standing} change={change} />}
      prompt={promptOf(puzzle)}
      side={puzzle.position.toMove}
      hint={() => sentences(ideaOf(puzzle), !firstTry.current && t("puzzles.hintCosts"))}
      start={[puzzle.position]}
      marks={{ shapes: Object.fromEntries(puzzle.target.map((point) => [point, "triangle"])) }}
      view={puzzle.view}
      input="move"
      answer={(attempt) => send("answer", attempt)}
      solve={async (attempt) => ({
        ...(await send<{ next: string }>("solution", attempt)),
        text: t("puzzles.shown"),
        cost: firstTry.current === "missed" ? t("puzzles.comesBack") : undefined,
      })}
      next={
        <Button kind="primary" onClick={onNext}>
          {t("puzzles.next")}
        </Button>
      }
    />
  );
}

/** Sets one puzzle after another: of one theme, or with "" of them all. */
export function Solver({ theme }: { theme: string }): JSX.Element {
  const title = lookup(`puzzles.theme.${theme}`) ?? t("puzzles.title");
  useTitle(title);
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ round?: number; puzzle?: Puzzle; error?: unknown }>({});
  // Until the next puzzle arrives the last stays in view, and pressing again asks for no other.
  const next = (): void => setRound((state.round ?? 0) + 1);

  useEffect(() => {
    api.post<Puzzle>("puzzles/next", { theme }).then(
      (puzzle) => setState({ round, puzzle }),
      (error: unknown) => setState({ round, error }),
    );
  }, [round]);

  if (state.error) return <Problem error={state.error} onRetry={next} />;
  if (!state.puzzle) return <Loading />;
  return <PuzzleTask key={state.round} title={title} puzzle={state.puzzle} onNext={next} />;
}
