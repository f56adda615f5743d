// A line of the list of games, put into words.
import type { Color, Listing, Result } from "../../api/types";
import { colorName, opponent, type Stones } from "../../board";
import { locale, t } from "../../strings";
import { gameName, isShared, ownColor, resultText, seatName } from "./words";

export function stonesIn({ settings: { size }, height = size, black, white }: Listing): Stones {
  return { width: size, height, black, white };
}

function awaitsFriend({ seats: { black, white } }: Listing): boolean {
  return Boolean(black.open || white.open);
}

export function titleOf(game: Listing): string {
  const { kind, title, seats } = game;
  if (kind === "study") return title || t("games.record");
  if (awaitsFriend(game)) return t("games.invited");
  if (seats.black.mine && seats.white.mine) return t("games.friend");
  const own = ownColor(seats);
  if (own) return t("games.against", { player: seatName(seats, opponent(own)) });
  return t("games.between", { black: seatName(seats, "black"), white: seatName(seats, "white") });
}

/** That the player lost, if they did. */
function lossText({ winner, reason, margin }: Result, side: Color | undefined): string | undefined {
  if (!side || winner !== opponent(side) || reason === "void") return undefined;
  return reason === "score" && margin === 0 ? t("games.lost") : t(`games.lost.${reason}`, { count: margin });
}

/** A record's result, if it has one. */
function recordText({ record, side, moves: count }: Listing): string {
  if (!record?.result) return t("games.study", { count });
  const { winner, reason, margin } = record.result;
  if (!winner || reason === "void") return t("play.result.draw");
  const wins = winner === side ? t("play.youWin") : t("play.wins", { player: colorName(winner) });
  if (reason === "score" && margin === 0) return wins;
  return t(`play.result.${reason}`, { wins, count: margin, loser: colorName(opponent(winner)) });
}

/** How a game stands, and whether it is waiting for the player. */
export function stateOf(game: Listing): [text: string, waiting: boolean] {
  const { seats, result, rematchOffer, toMove, moves: count } = game;
  if (game.kind === "study") {
    return [(game.record?.result && lossText(game.record.result, game.side)) ?? recordText(game), false];
  }
  if (rematchOffer && !seats[rematchOffer].mine) {
    return [t("games.rematch", { player: seatName(seats, rematchOffer) }), true];
  }
  if (result) return [lossText(result, ownColor(seats)) ?? resultText(game, result), false];
  if (awaitsFriend(game)) return [t("games.waiting"), false];
  if (game.phase === "counting") return [t("games.counting"), true];
  if (!isShared(seats) || !toMove) return [t("games.playing", { count }), true];
  if (seats[toMove].mine) return [t("play.yourTurn"), true];
  return [t("play.turn", { player: seatName(seats, toMove) }), false];
}

/** A record's board need not be square. */
export function boardText({ settings, height = settings.size }: Listing): string {
  return height === settings.size ? gameName(settings) : t("study.size", { width: settings.size, height });
}

/** The time for today, and the date for any other day. */
export function whenText(iso: string): string {
  const date = new Date(iso);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale, today ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** A record's own date, which may be only a month or a year, or else the last change. */
export function playedText({ record, updated }: Listing): string {
  if (!record?.date) return whenText(updated);
  const [, month, day] = record.date.split("-");
  const form = day
    ? ({ dateStyle: "medium" } as const)
    : ({ year: "numeric", month: month ? "short" : undefined } as const);
  return new Date(record.date).toLocaleDateString(locale, { ...form, timeZone: "UTC" });
}
