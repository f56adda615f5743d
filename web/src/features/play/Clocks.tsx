import "./clocks.css";
import type { JSX } from "preact";
import type { Clock, Clocks as ClocksView, Color, Game } from "../../api/types";
import { colorName } from "../../board";
import { isSeated, isShared } from "../../common/games/words";
import { t } from "../../strings";
import { Button, IconButton, useAnnounced } from "../../ui";
import { type Face, useFaces, useTimeWarnings } from "./useClocks";
import type { Send } from "./useGame";

/** "9:05", or "1:09:05". */
function digits(seconds: number): string {
  const two = (n: number): string => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

/** What comes after the time on show. */
function Extra({ terms, face }: { terms: Clock; face: Face }): JSX.Element | null {
  const { periods, period, increment } = terms;
  if (face.periods > 0) {
    return (
      <small>
        <span aria-hidden="true">×{face.periods}</span>
        <span class="visually-hidden">{t("clock.periodsLeft", { count: face.periods })}</span>
      </small>
    );
  }
  // Hours leave no room for it.
  if (face.seconds === 0 || face.seconds >= 3600 || terms.system === "absolute") return null;
  return <small>+{increment ?? `${periods}×${period}`}</small>;
}

function Dial({
  game,
  terms,
  color,
  face,
}: {
  game: Game;
  terms: Clock;
  color: Color;
  face: Face;
}): JSX.Element {
  const running = game.clocks?.running === color;
  useTimeWarnings(color, face, running && game.seats[color].mine);
  return (
    <div
      class={`clock ${running ? "clock-running" : ""} ${face.low ? "clock-low" : ""}`}
      role="timer"
      aria-label={t("clock.of", { player: colorName(color) })}
    >
      <b>{digits(face.seconds)}</b> <Extra terms={terms} face={face} />
    </div>
  );
}

type Props = { game: Game; terms: Clock; clocks: ClocksView; send: Send };

/** Each side's clock, below its name. On one device, the pause is between them. */
export function Clocks({ game, terms, clocks, send }: Props): JSX.Element {
  const faces = useFaces(terms, clocks);
  const type = clocks.paused ? "unpause" : "pause";
  return (
    <div class="clocks">
      <Dial game={game} terms={terms} color="black" face={faces.black} />
      {isSeated(game.seats) && !isShared(game.seats) && (
        <IconButton
          icon={clocks.paused ? "play" : "pause"}
          label={t(`clock.${type}`)}
          disabled={!game.can.includes(type)}
          onClick={() => send({ type })}
        />
      )}
      <Dial game={game} terms={terms} color="white" face={faces.white} />
    </div>
  );
}

/** Stands in for whose turn it is. */
export function Paused({ game, send }: { game: Game; send: Send }): JSX.Element {
  useAnnounced(t("clock.paused"));
  return (
    <div class="game-history">
      <p class="game-turn">{t("clock.paused")}</p>
      {game.can.includes("unpause") && (
        <Button kind="primary" onClick={() => send({ type: "unpause" })}>
          {t("clock.unpause")}
        </Button>
      )}
    </div>
  );
}
