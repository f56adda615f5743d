// What the player chose for each game last time, which is what one tap starts next time.
import type { AskedSeat, AskedSeats, Color, Defaults, NewGame, Rank, Settings } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { opponent } from "../../board";
import { stored } from "../../storage/stored";

export type Choices = Omit<Settings, "komi"> & {
  /** A friend shares this device; an invited one has their own. */
  against: "computer" | "friend" | "invite" | "bot" | "watch";
  level: number;
  /** If set, it takes the place of the level. */
  rank?: Rank;
  /** The opponent and the handicap follow the player's rank, once they have one. */
  even: boolean;
  color: Color | "random";
  coach: boolean;
  /** Null for the usual one. */
  komi: number | null;
  /** Bots by name. The second is for watching; "" is the computer at the chosen level. */
  bot: string;
  otherBot: string;
};

const common = {
  against: "computer",
  level: 1,
  even: true,
  color: "black",
  coach: false,
  handicap: 0,
  komi: null,
  scoring: "area",
  start: "empty",
  captureGoal: 1,
  bot: "",
  otherBot: "",
} as const;

const go = { ...common, game: "go", size: 9 } as const;
const atari = { ...common, game: "atari", size: 7 } as const;

/** Against the computer. */
export const savedChoices = {
  go: stored<Choices>("go", { ...go, coach: true }),
  atari: stored<Choices>("atari", atari),
};

/** Kept apart, so that a game with a friend does not undo the handicap that suits the computer. */
export const friendChoices = {
  go: stored<Choices>("friend.go", { ...go, against: "friend" }),
  atari: stored<Choices>("friend.atari", { ...atari, against: "friend" }),
};

export function withFriend({ against }: Partial<Choices>): boolean {
  return against === "friend" || against === "invite";
}

/** What was last chosen for a game against the preset's kind of opponent, with the preset on top. */
export function usualChoices(game: Settings["game"], preset: Partial<Choices> = {}): Choices {
  const [saved] = (withFriend(preset) ? friendChoices : savedChoices)[game];
  return { ...saved.value, ...preset };
}

/** A one-tap game keeps its opponent, and the coach as last chosen against that one. */
export function remember(choices: Choices, usualKomi: UsualKomi): void {
  const [saved, save] = (withFriend(choices) ? friendChoices : savedChoices)[choices.game];
  const { against, coach } = saved.value;
  const kept = { ...choices, komi: choices.komi === usualKomi(choices) ? null : choices.komi };
  save(choices.against === against ? kept : { ...kept, against, coach });
}

export type UsualKomi = (terms: Pick<Settings, "handicap" | "scoring">) => number | undefined;

/** The komi that the server gives when none is asked for; undefined until it has said. */
export function useUsualKomi(wanted = true): UsualKomi {
  const defaults = useLoad<Defaults>(wanted ? "defaults" : null).data;
  return ({ handicap, scoring }) => defaults?.komi[scoring][handicap];
}

export function usesBots({ against }: Choices): boolean {
  return against === "bot" || against === "watch";
}

function seatsOf({ against, level, rank, color, bot, otherBot }: Choices): AskedSeats {
  const human: AskedSeat = { kind: "human" };
  const machine = (name: string): AskedSeat =>
    name ? { kind: "bot", name } : { kind: "computer", level, rank };
  if (against === "friend") return { black: human, white: human };
  if (against === "watch") return { black: machine(bot), white: machine(otherBot) };
  const own = color !== "random" ? color : Math.random() < 0.5 ? "black" : "white";
  const other: AskedSeat = against === "invite" ? { kind: "invited" } : machine(against === "bot" ? bot : "");
  return { [own]: human, [opponent(own)]: other } as AskedSeats;
}

function settingsOf(choices: Choices): Partial<Settings> {
  const { game, size, handicap, komi, scoring, start, captureGoal } = choices;
  const clock = choices.against === "watch" ? undefined : choices.clock;
  if (game === "go") return { game, size, handicap, scoring, komi: komi ?? undefined, clock };
  // Bots are written for the exercise's board and its first capture.
  return usesBots(choices) ? { game, start, clock } : { game, size, start, captureGoal, clock };
}

export function optionsOf(choices: Choices): NewGame {
  return { settings: settingsOf(choices), seats: seatsOf(choices), coach: choices.coach };
}
