// The pictures of the rules page. Beside X, O and the dot: x and o are dead stones, b and w territory,
// + a liberty, ! a forbidden point, and a letter from A to C a labelled point.
import type { Point } from "../../api/types";
import { type Marks, parseDiagram, pointAt, type Stones } from "../../board";

export type Figure = { position: Stones; marks: Marks };

function figure(...rows: string[]): Figure {
  const find = (signs: string): Point[] =>
    rows.flatMap((row, y) =>
      row.split(" ").flatMap((sign, x) => (signs.includes(sign) ? [pointAt(x, y)] : [])),
    );
  const position = parseDiagram(rows.join("\n").replace(/[xo]/g, (sign) => sign.toUpperCase()));
  const marks: Marks = {
    dead: find("xo"),
    liberties: find("+"),
    territory: { black: find("bo"), white: find("wx") },
    shapes: Object.fromEntries(find("!").map((point) => [point, "cross"])),
    labels: Object.fromEntries([..."ABC"].flatMap((label) => find(label).map((point) => [point, label]))),
  };
  return { position, marks };
}

// biome-ignore format: each row of a board keeps its own line
export const figures = {
  opening: figure(
    ". . . . .",
    ". . . X .",
    ". O X . .",
    ". . O . .",
    ". . . . .",
  ),
  liberties: figure(
    "O + . . .",
    "+ . + + .",
    ". + X X +",
    ". . + + .",
    ". . . . .",
  ),
  atari: figure(
    ". . . . .",
    ". X X . .",
    "X O O A .",
    ". X X . .",
    ". . . . .",
  ),
  captured: figure(
    ". . . . .",
    ". X X . .",
    "X . . X .",
    ". X X . .",
    ". . . . .",
  ),
  suicide: figure(
    "! O . . .",
    "O . . O .",
    ". . O ! O",
    ". . . O .",
    ". . . . .",
  ),
  exception: figure(
    "A O X . .",
    "O X . . .",
    "O . . . .",
    ". . . . .",
    ". . . . .",
  ),
  ko: figure(
    ". . . . .",
    ". X O . .",
    "X O A O .",
    ". X O . .",
    ". . . . .",
  ),
  koTaken: figure(
    ". . . . .",
    ". X O . .",
    "X ! X O .",
    ". X O . .",
    ". . . . .",
  ),
  twoEyes: figure(
    "A O B O X",
    "O O O O X",
    "X X X X X",
    ". . . . .",
    ". . . . .",
  ),
  falseEye: figure(
    ". O A O .",
    "O O O X X",
    "X X X X .",
    ". . . . .",
    ". . . . .",
  ),
  finished: figure(
    ". O X X O . .",
    ". . X O O . .",
    "X X X O . O .",
    ". . X X O . .",
    ". X . X O O .",
    ". . X X X O .",
    ". . . X O O .",
  ),
  counted: figure(
    "b o X X O w w",
    "b b X O O w w",
    "X X X O w O w",
    "b b X X O w w",
    "b X b X O O w",
    "b b X X X O w",
    "b b b X O O w",
  ),
};
