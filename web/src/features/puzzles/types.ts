import type { Point, Position } from "../../api/types";
import type { TaskReply } from "../../common/tasks/useTask";

export type Theme =
  "capture" | "escape" | "rescue" | "double_atari" | "chase" | "net" | "sacrifice" | "race" | "kill" | "live";

export type Standing = { rating: number; solved: number; due: number };

export type Tally = { theme: Theme | "own"; total: number; solved: number };

export type Summary = Standing & { themes: Tally[] };

export type Puzzle = {
  id: string;
  goal: "capture" | "escape" | "kill" | "live";
  theme: Theme;
  rating: number;
  own: boolean;
  again: boolean;
  position: Position;
  target: Point[];
  standing: Standing;
};

export type PuzzleReply = Pick<TaskReply, "verdict" | "moves" | "frames"> & {
  outcome: "works" | "fails" | "ko" | "seki" | "unknown";
  standing: Standing;
  /** What this reply did to the rating. */
  change: number;
};
