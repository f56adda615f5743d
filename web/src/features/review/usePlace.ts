// Where the player is in a review. The address names the move that is open, and the tab remembers the rest.
import { useLayoutEffect } from "preact/hooks";
import type { Color, Review } from "../../api/types";
import { opponent } from "../../board";
import { ownColor } from "../../common/games/words";
import { stored } from "../../storage/stored";
import { closePart, openPart, route } from "../../ui";
import type { Moment } from "./Moments";
import { forgetSecondTry } from "./useSecondTry";

type Kept = {
  at: number;
  /** The number of the move that was last open, or 0. */
  reached: number;
  /** Until the player steps through the game, the summary has the place of the word on a move. */
  moved: boolean;
  side?: Color;
};

export type Place = Required<Kept> & {
  /** The side's mistakes and good moves, in the order of play. */
  moments: Moment[];
  /** The one that is open. */
  moment: Moment | undefined;
  /** The number of another move that is open, for a close look. */
  examined: number | undefined;
  step: (to: number) => void;
  open: (moment: Moment) => void;
  examine: (number: number) => void;
  setSide: (side: Color) => void;
};

const [places, keepPlaces] = stored<Partial<Record<string, Kept>>>("review-places", {}, "sessionStorage");

/** The player's own side or, if they have none, the one that was behind at the end. */
function likelySide({ seats, leads }: Review): Color {
  const leader = (leads.at(-1) ?? 0) > 0 ? "black" : "white";
  return ownColor(seats) ?? opponent(leader);
}

export function usePlace(id: string, review: Review): Place {
  const page = `#/review/${id}`;
  const name = `${id} ${review.key}`;
  const named = review.moves[Number(route.value.query.get("move")) - 1];
  const remembered = places.value[name] ?? { at: review.moves.length, reached: 0, moved: false };
  const kept = named
    ? { ...remembered, at: named.number, reached: named.number, side: named.color }
    : remembered;
  const change = (part: Partial<Kept>): void => keepPlaces({ [name]: { ...kept, ...part } });
  useLayoutEffect(() => named && change({}), [named?.number]);

  const side = kept.side ?? likelySide(review);
  const moments = [...review.mistakes, ...review.praised]
    .filter(({ color }) => color === side)
    .sort((a, b) => a.number - b.number);
  const moment = moments.find(({ number }) => number === named?.number);

  function openAt(query: string): void {
    forgetSecondTry();
    openPart(`${page}?${query}`, { replace: named !== undefined });
  }

  function leave(part: Partial<Kept>): void {
    change(part);
    if (named) closePart(page);
  }

  return {
    ...kept,
    moved: kept.moved || named !== undefined,
    side,
    moments,
    moment,
    step: (to) => leave({ at: to, moved: true }),
    setSide: (chosen) => leave({ side: chosen, reached: 0 }),
    open: ({ number }) => openAt(`move=${number}`),
    examined: !moment && route.value.query.has("close") ? named?.number : undefined,
    examine: (number) => openAt(`move=${number}&close`),
  };
}
