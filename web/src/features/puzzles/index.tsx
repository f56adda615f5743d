// The puzzles. Solver.tsx sets one after another, with the lessons' TaskPlayer.
import "./puzzles.css";
import type { JSX } from "preact";
import { Overview } from "./Overview";
import { Solver } from "./Solver";

/** "#/puzzles" shows the progress; "#/puzzles/mixed" sets puzzles of every theme, and "#/puzzles/net" those of one. */
export function Puzzles({ path: [theme] }: { path: string[] }): JSX.Element {
  return theme ? <Solver key={theme} theme={theme === "mixed" ? "" : theme} /> : <Overview />;
}
