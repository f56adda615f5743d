// A game's facts, put into words.
import type {
  Color,
  Game,
  Listing,
  Note,
  Pairing,
  Params,
  PlayerRank,
  Rank,
  Result,
  Seats,
  Settings,
  Vertex,
} from "../../api/types";
import { type Axes, colorName, opponent, pointName } from "../../board";
import { listText, lookup, t } from "../../strings";
import { clockText } from "./clock";

export const colors = ["black", "white"] as const;
export const levels = [1, 2, 3, 4, 5] as const;

/** A note names no more points than this; the board shows them all. */
const namedPoints = 3;

export function axesOf(settings: Settings): Axes {
  return settings.game === "atari" ? "xy" : "go";
}

/** A point's name for a sentence, in which "(3, 5)" must not break across lines. */
export function nameIn({ settings }: Game, point: Vertex): string {
  return pointName(point, settings.size, axesOf(settings)).replace(", ", ",\u00a0");
}

/** The player's colour, unless they play both or neither. */
export function ownColor(seats: Seats): Color | undefined {
  const own = colors.filter((color) => seats[color].kind === "human" && seats[color].mine);
  return own.length === 1 ? own[0] : undefined;
}

/** Whether the player faces a person on another device. */
export function isShared({ black, white }: Seats): boolean {
  return black.kind === "human" && white.kind === "human" && black.mine !== white.mine;
}

export function isSeated({ black, white }: Seats): boolean {
  return Boolean(black.mine || white.mine);
}

/** "12k" in words: "12 kyu". */
export function rankName(rank: Rank): string {
  return t(rank.endsWith("d") ? "rank.d" : "rank.k", { number: Number.parseInt(rank, 10) });
}

/** The ranks from 25 kyu to so many dan. */
export function ranksUpTo(dan: number): Rank[] {
  return Array.from({ length: 25 + dan }, (_, i) => (i < 25 ? `${25 - i}k` : `${i - 24}d`));
}

/** A player's rank, as a range until it is firm. */
export function standingText({ rank, weakest, strongest, firm }: PlayerRank): string {
  return firm
    ? rankName(rank)
    : t("rank.range", { weakest: rankName(weakest), strongest: rankName(strongest) });
}

/** A game against the computer, in short. */
export function pairingText({ size, level, rank, handicap }: Omit<Pairing, "color">): string {
  if (!rank) return t(handicap > 0 ? "home.go.handicap" : "home.go.detail", { size, level, handicap });
  return t(handicap > 0 ? "rank.pairing.handicap" : "rank.pairing", { size, rank: rankName(rank), handicap });
}

export function seatName(seats: Seats, color: Color): string {
  const { kind, level = 1, rank, name } = seats[color];
  if (kind === "computer") return rank ? rankName(rank) : t("play.level", { level });
  return color === ownColor(seats) ? t("play.you") : (name ?? colorName(color));
}

export function gameName({ game, size }: Settings): string {
  return t(`play.name.${game}`, { size });
}

/** The terms of a game: "9×9 Go · komi 7.5 · Chinese rules". */
export function termsText(settings: Settings): string {
  const { game, handicap, komi, scoring, rules, captureGoal, clock } = settings;
  const terms =
    game === "atari"
      ? [t("play.terms.goal", { count: captureGoal })]
      : [
          handicap > 1 && t("play.terms.handicap", { handicap }),
          t("play.terms.komi", { komi }),
          t(`play.terms.${rules ?? scoring}`),
        ];
  return [gameName(settings), ...terms, clock && clockText(clock)].filter(Boolean).join(" · ");
}

export function resultText({ seats }: Game | Listing, { winner, reason, margin }: Result): string {
  if (!winner) return t(reason === "void" ? "play.result.void" : "play.result.draw");
  if (reason === "void") return t("play.result.void");
  const wins =
    winner === ownColor(seats) ? t("play.youWin") : t("play.wins", { player: seatName(seats, winner) });
  return t(`play.result.${reason}`, { wins, count: margin, loser: colorName(opponent(winner)) });
}

/** Black's lead as an estimate, to the nearest half point. With the player's own colour, it speaks to them. */
export function leadText(lead: number, own?: Color): string {
  const count = Math.round(Math.abs(lead) * 2) / 2;
  if (count === 0) return t("play.estimate.even");
  const leader = lead > 0 ? "black" : "white";
  if (own) return t(leader === own ? "review.lead.you" : "review.lead.other", { count });
  return t("play.estimate.lead", { player: colorName(leader), count });
}

/** The computer is trying, but something keeps it from moving. */
export function isStalled({ notes }: Game): boolean {
  return notes.some(({ code }) => code === "stalled");
}

/** The string "note.CODE.CAUSE" or else "note.CODE", which may use the note's parameters, {points}, {group} and its move's {player}. */
export function noteText(game: Game, { code, points, params = {} }: Note): string | undefined {
  if (code === "time_to_pass" && points.length > 0)
    return t("note.time_to_pass.dead", { count: points.length });
  const names = points.slice(0, namedPoints).map((point) => nameIn(game, point));
  if (points.length > namedPoints) names.push(t("play.morePoints", { count: points.length - namedPoints }));
  const group = t("play.group", { count: points.length, point: names[0] ?? "" });
  const filled: Params = { group, ...params, points: listText(names) };
  for (const name of ["played", "better"]) {
    if (params[name]) filled[name] = nameIn(game, String(params[name]));
  }
  const move = game.moves[Number(params.move) - 1];
  if (move) filled.player = colorName(move.color);
  if (params.cause) filled.cause = lookup(`error.${params.cause}`) ?? "";
  return lookup(`note.${code}.${params.cause}`) ?? lookup(`note.${code}`, filled);
}
