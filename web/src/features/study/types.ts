// What the routes under api/v1/studies send and accept.
import type { Color, GameSummary, Move, Params, Point, Position, Settings, Vertex } from "../../api/types";
import type { Marks, Shape } from "../../board";

/** Something wrong with a file, whether it was mended or refused. */
export type Fault = { code: string; params?: Params };

export type Info = Pick<Settings, "handicap" | "komi" | "scoring" | "captureGoal"> &
  Record<"width" | "height", number> &
  Record<"title" | Color | `${Color}Rank` | "result" | "event" | "date", string>;

/** A node's number is its index. The root is first, with the parent -1, and a first child follows its parent. */
export type TreeNode = { parent: number; move?: Move; commented?: boolean; blank?: boolean };

export type Study = {
  id: string;
  version: number;
  title: string;
  info: Info;
  repairs: Fault[];
  /** A removal can be undone. */
  restorable: boolean;
  nodes: TreeNode[];
};

export type NodeView = {
  position: Position;
  name: string;
  comment: string;
  gameComment: string;
  marks: Marks;
};

export type Details = Partial<Pick<Info, "title" | Color | "komi" | "scoring">>;

export type Edit =
  | { type: "move"; point: Vertex }
  | { type: "setup"; point: Point; color: Color }
  | { type: "turn"; color: Color }
  | { type: "mark"; point: Point; mark: Shape | "label" }
  | { type: "comment"; text: string }
  | ({ type: "info" } & Details)
  | { type: "remove" | "restore" | "promote" };

/** Its nodes take the place of so many from at on. */
export type Splice = { at: number; removed: number; nodes: TreeNode[] };

export type Edited = { study: Omit<Study, "nodes">; splice: Splice; node: number; view: NodeView };

export type Opened = {
  count: number;
  studies: GameSummary[];
  duplicates: number;
  existing: GameSummary[];
  skipped: number;
  reasons: Fault[];
  damaged: Fault[];
};

/** The lead and the win rate are Black's. */
type Outlook = { visits: number; lead: number; winrate: number };
export type Option = Outlook & { point: Vertex; line: Vertex[] };
export type Analysis = Outlook & { ownership: number[]; candidates: Option[]; done: boolean };
