// The study board. OpenPage.tsx takes files in; StudyPage.tsx shows one study, whose state is in desk.ts.
import "../../common/games/players.css";
import "./study.css";
import type { JSX } from "preact";
import { OpenPage } from "./OpenPage";
import { StudyPage } from "./StudyPage";
import { useOpening } from "./useOpening";

export function Study({ path: [id] }: { path: string[] }): JSX.Element {
  const opening = useOpening();
  return id ? <StudyPage key={id} id={id} /> : <OpenPage opening={opening} />;
}
