import { useEffect, useState } from "preact/hooks";
import type { Failure, Today } from "../../api/types";
import { useStream } from "../../api/useStream";
import { storedForPlayer } from "../../storage/stored";
import type { Choices } from "./choices";

/** The last plan is kept, so that the home page does not rearrange itself under a finger. */
export const [lastToday, keepToday] = storedForPlayer<{ plan?: Today }>("today", {});

/**
 * Follows the plan while there are games to judge, and again when the player returns to this tab or the cue changes.
 * Settled says that the plan is up to date, or cannot be brought so.
 */
export function useToday(wanted = true, cue?: unknown): { today?: Today; settled: boolean } {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const again = (): void => setSettled(false);
    again();
    document.addEventListener("visibilitychange", again);
    return () => document.removeEventListener("visibilitychange", again);
  }, [wanted, cue]);
  useStream<Today | Failure>(wanted && !settled ? "today/events" : null, {
    message(plan) {
      if ("error" in plan) return setSettled(plan.error.code !== "cancelled");
      keepToday({ plan });
      setSettled(plan.rank.waiting === 0);
    },
  });
  return { today: lastToday.value.plan, settled };
}

/** The choices with the opponent and handicap of an even game, if the player has a rank and they are for Go against the computer. */
export function evenChoices(choices: Choices): Choices | undefined {
  const pairing = lastToday.value.plan?.rank.even.find(({ size }) => size === choices.size);
  if (!pairing || choices.game !== "go" || choices.against !== "computer") return undefined;
  const { level, rank, handicap, color } = pairing;
  return { ...choices, even: true, level, rank, handicap, komi: null, ...(handicap > 0 && { color }) };
}

/** What the choices come to: the even game, unless the player has set its terms by hand. */
export function resolved(choices: Choices): Choices {
  return (choices.even && evenChoices(choices)) || choices;
}
