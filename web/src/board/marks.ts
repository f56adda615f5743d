import type { Color, Point, Shape } from "../api/types";

export type Tone = "info" | "good" | "warn" | "bad";

/** A move on offer, as a coloured disc with up to two short lines of text. Where those would be too small to read, its letter stands for them. */
export type Candidate = { point: Point; letter?: string; text?: string; detail?: string; tone?: Tone };

/** What may be drawn over the stones. */
export type Marks = {
  /** Letters and numbers, on stones or empty points. */
  labels?: Record<Point, string>;
  shapes?: Record<Point, Shape>;
  /** A ring around a stone or an empty point. */
  highlights?: Partial<Record<Tone, Point[]>>;
  /** A dot on each. */
  liberties?: Point[];
  territory?: Partial<Record<Color, Point[]>>;
  /** Row by row, from +1 for Black to -1 for White. */
  ownership?: number[];
  /** Stones drawn faint. */
  dead?: Point[];
  /** Stones that are not there, as of a variation. Number them with labels. */
  ghosts?: Record<Point, Color>;
  candidates?: Candidate[];
};
