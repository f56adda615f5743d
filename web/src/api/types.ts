// What the server sends and accepts under api/v1.

export type Color = "black" | "white";

/** Two letters, x then y from the top left, with "a" for 0. */
export type Point = string;

/** A point, or "pass". */
export type Vertex = string;

export type Move = { color: Color; point: Vertex };
export type Chain = { color: Color; stones: Point[]; liberties: Point[] };

export type Position = {
  width: number;
  height: number;
  toMove: Color;
  /** Moves played. */
  number: number;
  chains: Chain[];
  last: (Move & { captured: Point[] }) | null;
  forbidden: { point: Point; reason: "suicide" | "ko" | "superko" }[];
  /** Stones taken by each colour. */
  prisoners: Record<Color, number>;
};

export type Settings = {
  game: "go" | "atari";
  size: number;
  handicap: number;
  komi: number;
  scoring: "area" | "territory";
  /** In place of Chinese rules, under area scoring. */
  rules?: "AGA" | "NZ";
  start: "empty" | "crosscut";
  captureGoal: number;
};

export type Seat = {
  /** "invited" asks for a human seat that is open until a friend joins. */
  kind: "human" | "invited" | "computer" | "bot";
  level?: number;
  name?: string;
  /** These two come from the server, and are not sent to it. */
  mine?: boolean;
  open?: boolean;
};
export type Seats = Record<Color, Seat>;

export type Result = {
  /** Absent for a draw or no result. */
  winner?: Color;
  reason: "score" | "resignation" | "capture" | "no_move" | "forfeit" | "time" | "void";
  margin: number;
};

export type Params = Record<string, string | number>;
export type Note = { code: string; points: Point[]; params?: Params };

export type Tally = {
  stones: number;
  territory: number;
  prisoners: number;
  komi: number;
  handicap: number;
  total: number;
  /** Its territory. */
  points: Point[];
};

export type Count = Record<Color, Tally> & {
  dead: Point[];
  seki: Point[];
  neutral: Point[];
  open: Point[];
  /** Surrounded points that are no territory, because their owner must connect there. */
  protective?: Point[];
  /** Stones that live or die by who moves first. */
  undecided: Point[];
  result: Result;
};

export type Phase = "playing" | "counting" | "finished";

export type Command =
  | { type: "move" | "mark"; point: Point }
  | { type: "coach"; on: boolean }
  | { type: "pass" | "undo" | "hint" | "resign" | "accept" | "resume" }
  | { type: "accept_resignation" | "play_on" | "rematch" };

export type Game = {
  id: string;
  /** Events so far. */
  version: number;
  settings: Settings;
  seats: Seats;
  phase: Phase;
  /** The computer is to move, or is finding the dead stones. */
  thinking: boolean;
  /** A pass now would start the count. */
  passEnds: boolean;
  position: Position;
  moves: Move[];
  can: Command["type"][];
  /** The computer may estimate, try a group and copy to a study: not until a game on two devices is over. */
  help: boolean;
  coach: boolean;
  hint: Vertex | null;
  notes: Note[];
  /** Each of these four is the colour that awaits an answer. */
  resignOffer: Color | null;
  undoRequest: Color | null;
  rematchOffer: Color | null;
  accepted: Color | null;
  /** The id of the game that was begun to follow this one, and a watcher's token for it. */
  rematch: string | null;
  rematchWatch?: string;
  count: Count | null;
  result: Result | null;
  suggestion: { level: number; handicap: number; color: Color } | null;
  /** Null for a watcher. */
  links: Links | null;
  /** Added by the page: the token by which it watches. */
  watch?: string;
};

/** The tokens that let others into a game. */
export type Links = { invite?: string; watch: string };

export type Profile = {
  name: string;
  /** The page's address on the local network, or "" if it is not served there. */
  lan: string;
  /** A link has left games behind in this browser. */
  canGoBack: boolean;
  notice: "link_withdrawn" | "bad_link" | null;
};

/** What following a private link does with the games that a browser has. */
export type LinkOutcome = "same" | "merge" | "leave" | "drop";

/** The watchers of the finished game that it follows go on to the new one. */
export type GameOptions = { settings?: Partial<Settings>; seats?: Seats; coach?: boolean; follows?: string };

export type GameSummary = {
  id: string;
  kind: "game" | "study";
  title?: string;
  /** A study's, whose settings give its width. */
  height?: number;
  settings: Settings;
  seats: Seats;
  phase: Phase;
  /** While a game is being played. */
  toMove?: Color;
  /** Who asks for a rematch. */
  rematchOffer?: Color;
  result: Result | null;
  moves: number;
  updated: string;
  black: Point[];
  white: Point[];
};

export type GameList = { games: GameSummary[]; next: string | null };

/** The lead is Black's; ownership runs row by row, from +1 for Black to -1 for White. */
export type Estimate = { lead: number; ownership: number[]; dead: Point[] };

export type Trial = {
  position: Position;
  moves: Vertex[];
  color: Color;
  status: "open" | "captured" | "alive";
};

/** The usual komi, by the scoring and then by the handicap. */
export type Defaults = { komi: Record<Settings["scoring"], number[]> };
