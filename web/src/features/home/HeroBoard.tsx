import type { JSX } from "preact";
import { Board, parseDiagram } from "../../board";
import { stonesIn, titleOf } from "../../common/games/listing";
import type { Games } from "../../common/library/useGames";
import { t } from "../../strings";
import { Icon } from "../../ui";

const showpiece = parseDiagram(`
  . . X X . . . . .
  . X O . O O O O .
  . X O O O X X . .
  . X X O X O X . .
  . . O X X . . . .
  . . O . . . . . .
  . . O X . . . . .
  . . O X . . . . .
  . . . . . . . . .`);

/** The latest game, to go on with, if it is unfinished; otherwise a picture of one. */
export function HeroBoard({ games: { latest: list, error } }: { games: Games }): JSX.Element {
  const latest = list?.find(({ kind }) => kind === "game");
  if (!latest || latest.result) {
    return (
      <div class="hero-board" aria-hidden="true">
        {(list !== undefined || error !== undefined) && <Board position={showpiece} />}
      </div>
    );
  }
  return (
    <a
      class="hero-board"
      href={`#/game/${latest.id}`}
      aria-label={t("home.continue.label", { title: titleOf(latest) })}
    >
      <Board position={stonesIn(latest)} />
      <span class="button button-primary">
        {t("home.continue")} <Icon name="forward" />
      </span>
    </a>
  );
}
