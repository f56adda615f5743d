// The state of one task. The server judges; this remembers the attempt and what to show.
import { useRef, useState } from "preact/hooks";
import { errorText } from "../../api/client";
import type { Position, Vertex } from "../../api/types";
import { type Marks, playSound, type Tone } from "../../board";
import { t } from "../../strings";
import { announce } from "../../ui";

/** The moves of both sides so far, or the points selected; or else a choice. */
export type Attempt = { moves: Vertex[]; choice?: string };

export type TaskReply = {
  verdict: "right" | "wrong" | "more";
  /** What stands of the attempt: with the opponent's reply, and without a wrong move. */
  moves: Vertex[];
  /** The position after the player's last move and after each that follows it. */
  frames: Position[];
  /** Drawn once the frames have been shown. */
  marks?: Marks;
  text: string;
  /** For a move that is taken back without being called wrong. */
  tone?: Tone;
};

export type Task = {
  /** The last is the task's position; any before it are played first. */
  start: Position[];
  /** A hint in words, given before the one on the board, if there is one for an attempt that has got so far. */
  hint: (attempt: Attempt) => string | undefined;
  answer: (attempt: Attempt) => Promise<TaskReply>;
  /** The rest of the answer, the point or choice with which it begins, and in words what asking has cost. */
  solve: (attempt: Attempt) => Promise<TaskReply & { next: string; cost?: string }>;
};

export type TaskState = {
  /** A refutation stays on the board until it is taken back. */
  phase: "asking" | "refuted" | "right" | "shown";
  moves: Vertex[];
  /** The position after those moves. */
  standing: Position[];
  frames: Position[];
  marks?: Marks;
  feedback?: { tone: Tone; text: string; isHint?: boolean };
  /** The hint in words has been given. */
  hinted?: boolean;
  /** The point or choice that the hint gives away. */
  pointed?: string;
  choice?: string;
};

export type TaskActions = {
  answer: (answer: { point: Vertex } | { choice: string }) => void;
  hint: () => void;
  show: () => void;
  takeBack: () => void;
  restart: () => void;
};

function opening(start: Position[]): TaskState {
  return { phase: "asking", moves: [], standing: start.slice(-1), frames: start };
}

export function isOver({ phase }: TaskState): boolean {
  return phase === "right" || phase === "shown";
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function afterReply(state: TaskState, reply: TaskReply, choice?: string): TaskState {
  const { verdict, moves, marks, text, tone = "bad" } = reply;
  const played = reply.frames.length > 0;
  // A line that follows a choice starts with a move that the player did not make, so it waits a moment.
  const frames = !played ? state.standing : choice ? [...state.standing, ...reply.frames] : reply.frames;
  const next = { ...state, moves, frames, marks, choice, pointed: undefined };
  if (verdict === "wrong")
    return { ...next, phase: played && !choice ? "refuted" : "asking", feedback: { tone, text } };
  if (verdict === "right") return { ...next, phase: "right", feedback: { tone: "good", text } };
  return { ...next, phase: "asking", standing: frames.slice(-1), feedback: { tone: "info", text } };
}

export function useTask(task: Task): [TaskState, TaskActions] {
  const [state, setState] = useState(() => opening(task.start));
  const latest = useRef(state);
  const queue = useRef(Promise.resolve());

  /** Changes wait their turn, so that quick taps are neither lost nor judged against an old attempt. */
  function change(next: (now: TaskState) => TaskState | Promise<TaskState>): void {
    queue.current = queue.current.then(async () => {
      const before = latest.current;
      try {
        latest.current = await next(before);
      } catch (error) {
        latest.current = { ...before, feedback: { tone: "warn", text: errorText(error) } };
      }
      const { feedback } = latest.current;
      if (feedback && feedback !== before.feedback) announce(feedback.text);
      setState(latest.current);
    });
  }

  function takenBack(now: TaskState): TaskState {
    if (now.phase !== "refuted") return now;
    const { moves, standing, hinted } = now;
    return { phase: "asking", moves, standing, frames: standing, hinted };
  }

  const actions: TaskActions = {
    answer(answer) {
      const seen = state.standing;
      change(async (now) => {
        // A second tap made before the reply to the first was drawn is not a move.
        if (now.phase !== "asking" || now.standing[0] !== seen[0]) return now;
        const choice = "choice" in answer ? answer.choice : undefined;
        const reply = await task.answer({
          moves: "point" in answer ? [...now.moves, answer.point] : [],
          choice,
        });
        if (reply.verdict !== "more" && !reply.tone) playSound(reply.verdict === "right" ? "good" : "bad");
        return afterReply(now, reply, choice);
      });
    },
    hint: () =>
      change(async (before) => {
        const now = takenBack(before);
        if (isOver(now)) return now;
        const inWords = !now.hinted && task.hint({ moves: now.moves });
        if (inWords) return { ...now, hinted: true, feedback: { tone: "info", text: inWords, isHint: true } };
        const { next, cost } = await task.solve({ moves: now.moves });
        const text = sentences(t(next === "pass" ? "learn.task.hintPass" : "learn.task.hintHere"), cost);
        return { ...now, pointed: next, feedback: { tone: "info", text, isHint: true } };
      }),
    show: () =>
      change(async (now) => {
        if (isOver(now)) return now;
        const reply = await task.solve({ moves: now.moves });
        const shown = afterReply(now, reply, reply.next);
        return {
          ...shown,
          phase: "shown",
          feedback: { tone: "info", text: sentences(reply.text, reply.cost) },
        };
      }),
    takeBack: () => change(takenBack),
    restart: () => change(() => opening([...task.start])),
  };
  return [state, actions];
}
