// The game that is offered when one against the computer is over.
import type { Game } from "../../api/types";
import { opponent } from "../../board";
import {
  optionsOf,
  savedChoices,
  type UsualKomi,
  useUsualKomi,
  usualChoices,
} from "../../common/games/choices";
import { startGame } from "../../common/games/startGame";
import { evenChoices, useToday } from "../../common/games/today";
import { ownColor, pairingText, standingText } from "../../common/games/words";
import { t } from "../../strings";

type Next = { start: () => void; label: string; advice: string[]; waits?: boolean };

/** The pairing that the server suggests after a game against a level, unless it is the one just played. */
function suggestedGame(game: Game, usualKomi: UsualKomi): Next | null {
  if (!game.suggestion) return null;
  const { level, handicap, color } = game.suggestion;
  const { settings, coach } = game;
  const sameHandicap = handicap === settings.handicap;
  const sameLevel = game.seats[opponent(color)].level === level;
  if (sameHandicap && sameLevel) return null;

  /** The home page's one-tap game follows, so that the player comes back to where they had got to. */
  function start(): void {
    const [saved, save] = savedChoices[settings.game];
    const choices = {
      ...saved.value,
      ...settings,
      clock: settings.clock,
      level,
      rank: undefined,
      handicap,
      color,
      coach,
    };
    const ownKomi = sameHandicap && settings.komi !== usualKomi(choices);
    save({ ...choices, komi: ownKomi ? settings.komi : null });
    void startGame({ ...optionsOf(saved.value), follows: game.id });
  }

  const change = handicap > 0 ? color : sameLevel ? "noHandicap" : "even";
  const label = handicap > 0 ? "handicap" : sameLevel ? "evenGame" : "level";
  return {
    start,
    label: t(`play.next.${label}`, { level, handicap }),
    advice: [t(`play.next.${change}`, { level, handicap })],
  };
}

/** The even game for the player's rank, unless they have none yet or choose their levels by hand. */
export function useNextGame(game: Game): Next | null {
  const { id, result, seats, settings, coach } = game;
  const own = ownColor(seats);
  const usual = usualChoices(settings.game);
  const even = evenChoices({
    ...usual,
    size: settings.size,
    scoring: settings.scoring,
    clock: settings.clock,
    coach,
  });
  const ranked = own && seats[opponent(own)].rank;
  const byRank = Boolean(result && (ranked || (game.suggestion && even && usual.even)));
  const { today, settled } = useToday(byRank);
  const usualKomi = useUsualKomi(game.suggestion !== null);
  if (!byRank || !even) return suggestedGame(game, usualKomi);
  const { placement: count, estimate } = today?.rank ?? {};
  const news = count
    ? [t("today.placement", { count })]
    : [
        ...(estimate ? [t("rank.yours", { rank: standingText(estimate) })] : []),
        t("rank.next.advice", { pairing: pairingText(even) }),
      ];
  return {
    start: () => void startGame({ ...optionsOf(even), follows: id }),
    label: t("rank.next"),
    advice: settled ? news : [t("progress.waiting", { count: today?.rank.waiting || 1 })],
    // In a placement, each game moves the rank far.
    waits: Boolean(count) && !settled,
  };
}
