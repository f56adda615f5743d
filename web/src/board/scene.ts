import type { ComponentChildren } from "preact";
import type { BoardProps } from "./Board";

/**
 * What one stage of a game puts on screen. The stages share one layout and one board,
 * so that going from play to the count neither redraws the board nor takes the keyboard's focus from it.
 */
export type Scene = {
  board: BoardProps;
  panel: ComponentChildren;
  controls: ComponentChildren;
};
