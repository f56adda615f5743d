import type { JSX } from "preact";
import type { ProblemSets } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { t } from "../../strings";
import { LinkButton } from "../../ui";
import { SetCards } from "./SetCards";

/** The list of puzzles shows so many sets. */
const shown = 3;

/** The way from our puzzles to the player's own problems, with the sets that are due or new. */
export function OwnProblems(): JSX.Element {
  const sets = useFresh<ProblemSets>("sets").data?.sets ?? [];
  const first = sets.toSorted((a, b) => Number(b.due > 0) - Number(a.due > 0)).slice(0, shown);
  return (
    <section class="stack">
      <h2>{t("sets.title")}</h2>
      {sets.length > 0 ? <SetCards sets={first} /> : <p class="muted">{t("sets.about")}</p>}
      <div>
        <LinkButton icon="open" href="#/problems">
          {t(sets.length > 0 ? "sets.all" : "sets.open")}
        </LinkButton>
      </div>
    </section>
  );
}
