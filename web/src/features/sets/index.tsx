// A player's own problems: SetList.tsx takes files in, SetPage.tsx shows a set, and ProblemPage.tsx sets one problem.
import "./sets.css";
import type { JSX } from "preact";
import { ProblemPage } from "./ProblemPage";
import { SetList } from "./SetList";
import { SetPage } from "./SetPage";

/** "#/problems" lists the sets, "#/problems/ID" shows one, and "#/problems/ID/3" its third problem. */
export function Sets({ path: [id, number] }: { path: string[] }): JSX.Element {
  if (!id) return <SetList />;
  return number ? <ProblemPage key={id} id={id} number={Number(number)} /> : <SetPage key={id} id={id} />;
}
