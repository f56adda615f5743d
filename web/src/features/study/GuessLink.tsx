import type { JSX } from "preact";
import { t } from "../../strings";
import { LinkButton } from "../../ui";
import type { Place } from "./desk";
import { pathTo } from "./tree";

/** Whether the main line is a game of Go, which can be reviewed and guessed. */
export function hasGame({ study, tree }: Place): boolean {
  return study.info.captureGoal === 0 && tree.some(({ move, row }) => move && row === 0);
}

/** Leads to guessing the main line, from as far along it as the player is. */
export function GuessLink({ place, kind }: { place: Place; kind?: "quiet" }): JSX.Element | null {
  const { study, tree, at } = place;
  if (!hasGame(place)) return null;
  const moves = pathTo(tree, at).filter(({ move, row }) => move && row === 0).length;
  return (
    <LinkButton kind={kind} icon="question" href={`#/guess/${study.id}?move=${moves}`}>
      {t("guess.title")}
    </LinkButton>
  );
}
