import type { JSX } from "preact";
import type { Listing } from "../../api/types";
import { GameList } from "../../common/library/GameList";
import { useGames } from "../../common/library/useGames";
import { t } from "../../strings";
import { LinkButton } from "../../ui";

function canBeGuessed({ phase, moves, settings }: Listing): boolean {
  return phase === "finished" && moves > 0 && settings.game === "go";
}

/** The player's games and records, each of which leads to its guessing. */
export function ChoosePage(): JSX.Element {
  const games = useGames();
  const latest = games.latest?.filter(canBeGuessed);
  const isEmpty = latest?.length === 0 && !games.more;
  return (
    <div class="page stack guess-choose">
      <h1>{t("guess.title")}</h1>
      <p class="muted">{t("guess.how")}</p>
      {latest && <p>{t(isEmpty ? "guess.choose.none" : "guess.choose")}</p>}
      <div class="row">
        <LinkButton kind={isEmpty ? "primary" : "plain"} icon="open" href="#/study">
          {t("home.open")}
        </LinkButton>
      </div>
      {!isEmpty && <GameList games={{ ...games, shown: games.shown?.filter(canBeGuessed) }} area="guess" />}
    </div>
  );
}
