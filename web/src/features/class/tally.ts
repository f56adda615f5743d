// The teacher's board, as the projector and the pupils' devices both draw it.
import type { ClassBoard, Point } from "../../api/types";
import type { Axes, Marks } from "../../board";

export const axesOfBoard = ({ atariGo }: ClassBoard): Axes => (atariGo ? "xy" : "go");

/** The points with their counts, the most chosen first. */
export function tally({ votes }: ClassBoard): [Point, number][] {
  return Object.entries(votes).sort(([, a], [, b]) => b - a);
}

export function voteMarks(board: ClassBoard): Marks {
  const votes = board.revealed ? tally(board) : [];
  return {
    candidates: votes.map(([point, count]) => ({
      point,
      text: String(count),
      letter: String(count),
      tone: count === votes[0]?.[1] ? "good" : "info",
    })),
  };
}
