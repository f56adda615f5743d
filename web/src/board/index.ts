// The board: it draws stones and marks, and reports the point chosen. It knows no rules. Start at Board.tsx.
import "./board.css";
import "./marks.css";

export { Board, type BoardProps } from "./Board";
export { Diagram } from "./Diagram";
export type { Candidate, Marks, Tone } from "./marks";
export { colorName, pointName } from "./names";
export { type Axes, opponent, pointAt, pointXY, type View, widened } from "./points";
export { parseDiagram, type Stones, stonesOf } from "./position";
export { StoneArt, StoneIcon } from "./StoneArt";
export type { Scene } from "./scene";
export { playSound } from "./sound";
export { woodTexture } from "./Wood";
