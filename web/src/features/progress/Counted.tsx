import type { JSX } from "preact";
import type { CountedGame } from "../../api/types";
import { playedText, stateOf, titleOf } from "../../common/games/listing";
import { gameName, resultText } from "../../common/games/words";
import { listText, t } from "../../strings";

function shareText({ share, excluded, help: { coach, hints, undos } }: CountedGame): string {
  if (share === null) return t("counted.waiting");
  if (share === 1) return t("counted.full");
  if (share === 0 && excluded !== "much_help") {
    return t("counted.none", { why: t(`counted.${excluded ?? "too_short"}`) });
  }
  const help = [
    coach ? t("counted.coach") : "",
    hints > 0 ? t("counted.hints", { count: hints }) : "",
    undos > 0 ? t("counted.undos", { count: undos }) : "",
  ];
  return t(share > 0 ? "counted.half" : "counted.none", { why: listText(help.filter(Boolean)) });
}

/** What each recent game counts for, and why. */
export function Counted({ games }: { games: CountedGame[] }): JSX.Element {
  return (
    <section class="counted stack">
      <h2>{t("counted.title")}</h2>
      <p class="muted">{t("counted.rule")}</p>
      <ul class="cards">
        {games.map((counted) => {
          const { game } = counted;
          return (
            <li key={game.id}>
              <a class="card" href={`#/${game.kind}/${game.id}`}>
                <b>{titleOf(game)}</b>
                <p class="small muted">
                  {game.result ? resultText(game, game.result) : stateOf(game)[0]} · {gameName(game.settings)}{" "}
                  · {playedText(game)}
                </p>
                <p>{shareText(counted)}</p>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
