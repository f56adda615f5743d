import type { Color, Point, Position, Seats, Vertex } from "../../api/types";

export type ReviewedMove = {
  number: number;
  color: Color;
  point: Vertex;
  /** In points. */
  loss: number;
  best: Vertex;
  hinted?: boolean;
  /** It came from the record that the game went on from. */
  given?: boolean;
};

export type Explanation = {
  cause: { code: string; points: Point[]; lesson: string } | null;
  /** What can be seen, where no cause is proven. */
  clue?: { code: string; points: Point[] };
  /** The points that changed hands. */
  lost: Point[];
};

export type Mistake = ReviewedMove & Explanation & { puzzle?: boolean };

export type ReviewView = {
  /** Changes when the game does. */
  key: string;
  kind: "game" | "study";
  seats: Seats;
  stage: "glance" | "survey" | "close" | "done";
  /** From 0 to 1. */
  progress: number;
  /** Black's lead at the start and after each move, as far as it is known. */
  leads: number[];
  moves: ReviewedMove[];
  mistakes: Mistake[];
};

export type Attempt = Explanation & {
  verdict: "best" | "good" | "improved" | "bad";
  loss: number;
  /** The position after the move, and after each that follows it. */
  frames: Position[];
};
