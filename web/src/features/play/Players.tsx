import type { JSX } from "preact";
import type { Color, Game, Position } from "../../api/types";
import { colorName, StoneIcon } from "../../board";
import { colors, gameName, seatName, termsText } from "../../common/games/words";
import { t } from "../../strings";

function standing({ seats, settings, result }: Game, color: Color, count: number): string {
  if (seats[color].open) return t("share.openSeat");
  return settings.game === "atari" && !result
    ? t("play.capturedOf", { count, goal: settings.captureGoal })
    : t("play.captured", { count });
}

function Player({ game, position, color }: { game: Game; position: Position; color: Color }): JSX.Element {
  const { phase } = game;
  const name = seatName(game.seats, color);
  const active = phase === "playing" ? position.toMove === color : game.result?.winner === color;
  return (
    <div class={`player ${active ? "player-active" : ""}`}>
      <StoneIcon color={color} />
      <div>
        <b>
          {name !== colorName(color) && <span class="visually-hidden">{colorName(color)} </span>}
          {name}
        </b>
        <span>{standing(game, color, position.prisoners[color])}</span>
      </div>
      {phase === "playing" && active && game.thinking && <span class="player-thinking" />}
    </div>
  );
}

/** The two sides, with their captures in the position on show. */
export function Players({ game, position }: { game: Game; position: Position }): JSX.Element {
  return (
    <>
      <h1 class="visually-hidden">{gameName(game.settings)}</h1>
      <p class="game-terms">{termsText(game.settings)}</p>
      <div class="players">
        {colors.map((color) => (
          <Player key={color} game={game} position={position} color={color} />
        ))}
      </div>
    </>
  );
}
