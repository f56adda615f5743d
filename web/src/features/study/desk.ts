// An open study: where the player is in it, and the requests that move or change it.
import { signal } from "@preact/signals";
import { api, hasCode } from "../../api/client";
import type { Edit, Edited, NodeView, Study, Vertex } from "../../api/types";
import { t } from "../../strings";
import { toast, toastError } from "../../ui";
import { find, follow, type Trail, trailTo } from "./trail";
import { type Branch, layOut, lineThrough, spliced } from "./tree";

/** An edit, less the version and the node that the desk adds. */
export type Change = Omit<Edit, "expect" | "node">;

export type Place = {
  study: Study;
  tree: Branch[];
  /** The nodes that stepping follows. Stepping back past a fork keeps to the same variation. */
  line: number[];
  at: number;
  /** It is an earlier node's until viewAt equals at. */
  view: NodeView;
  viewAt: number;
  /** How many of this visit's removals still stand. */
  removals: number;
};

export function nodePath({ id, version }: Study, node: number, rest = ""): string {
  return `studies/${id}/nodes/${node}${rest}?version=${version}`;
}

function afterEdit(before: Place, { type }: Change, { study, splice, node, view }: Edited): Place {
  const nodes = splice ? spliced(before.study.nodes ?? [], splice) : (study.nodes ?? []);
  const tree = layOut(nodes);
  const sameShape = type !== "promote" && type !== "restore" && nodes.length === before.tree.length;
  const line = sameShape && before.line.includes(node) ? before.line : lineThrough(tree, node);
  const removals = Math.max(0, before.removals + Number(type === "remove") - Number(type === "restore"));
  return { study: { ...study, nodes }, tree, line, at: node, view, viewAt: node, removals };
}

export class Desk {
  readonly place = signal<Place | undefined>(undefined);
  /** Why the study cannot be shown. */
  readonly error = signal<unknown>(undefined);
  /** Edits wait for each other, since each needs the version that the last one made. */
  private edits: Promise<unknown> = Promise.resolve();
  private editing = 0;
  private fetching = false;
  /** Counts the refusals as stale. The edits that waited behind one were meant for what is no longer there. */
  private surprises = 0;

  constructor(private readonly id: string) {}

  /** Shows the node that choose picks; by default the present one, wherever it now is. */
  async load(choose?: (tree: Branch[]) => number): Promise<void> {
    try {
      const study = await api.get<Study>(`studies/${this.id}`);
      const tree = layOut(study.nodes ?? []);
      const before = this.place.peek();
      const node = choose?.(tree) ?? follow(tree, before ? trailTo(before.tree, before.at) : []).id;
      const at = tree[node] ? node : 0;
      const view = await api.get<NodeView>(nodePath(study, at));
      const removals = before?.study.version === study.version ? before.removals : 0;
      this.place.value = { study, tree, line: lineThrough(tree, at), at, view, viewAt: at, removals };
      this.error.value = undefined;
    } catch (error) {
      // A study on show stays there, with any words not yet saved, while the server is out of reach.
      if (!this.place.peek() || hasCode(error, "not_found")) this.error.value = error;
    }
  }

  /** Catches up with changes made elsewhere, after this tab's own. */
  readonly refresh = (): void => {
    this.edits = this.edits.then(() => this.load());
  };

  /** With afresh, stepping on from there forgets the variation last followed. */
  readonly go = (at: number, afresh = false): void => {
    const place = this.place.peek();
    if (!place || this.editing > 0) return; // an edit may renumber the nodes
    const line = !afresh && place.line.includes(at) ? place.line : lineThrough(place.tree, at);
    this.place.value = { ...place, at, line };
    void this.fetchView();
  };

  /** Follows the move if the tree has it, and otherwise adds it. */
  readonly play = (point: Vertex): void => {
    const place = this.place.peek();
    const settled = place && this.editing === 0 && place.viewAt === place.at;
    const known = place?.tree[place.at]?.children.find((id) => {
      const move = place.tree[id]?.move;
      return move?.point === point && move.color === place.view.position.toMove;
    });
    if (settled && known !== undefined) this.go(known);
    else void this.edit({ type: "move", point });
  };

  /** Changes the study at a trail's end, or else at the present node, and says whether that was saved. */
  readonly edit = (edit: Change, trail?: Trail): Promise<boolean> => {
    const { surprises } = this;
    this.editing++;
    const saved = this.edits
      .then(() => surprises === this.surprises && this.send(edit, trail))
      .finally(() => this.editing--);
    this.edits = saved;
    return saved;
  };

  private async send(edit: Change, trail?: Trail): Promise<boolean> {
    const place = this.place.peek();
    if (!place) return false;
    const node = trail ? find(place.tree, trail) : place.at;
    if (node === undefined) {
      toast(t("study.stale"));
      return false;
    }
    try {
      const order = { ...edit, expect: place.study.version, node };
      const edited = await api.post<Edited>(`studies/${this.id}/edits?nodes=changed`, order);
      this.place.value = afterEdit(place, edit, edited);
      return true;
    } catch (error) {
      await this.recover(error);
      return false;
    }
  }

  /** One request at a time, so that a dragged slider shows as many positions as the network allows. */
  private async fetchView(): Promise<void> {
    const asked = this.place.peek();
    if (!asked || this.fetching || asked.viewAt === asked.at) return;
    this.fetching = true;
    const update = (change: Partial<Place>): boolean => {
      const place = this.place.peek();
      if (place?.study !== asked.study) return false;
      this.place.value = { ...place, ...change };
      return true;
    };
    try {
      update({ view: await api.get<NodeView>(nodePath(asked.study, asked.at)), viewAt: asked.at });
    } catch (error) {
      const overtaken = hasCode(error, "stale") && this.editing > 0;
      if (overtaken) await this.edits;
      else if (update({ at: asked.viewAt, line: lineThrough(asked.tree, asked.viewAt) }))
        await this.recover(error);
    }
    this.fetching = false;
    await this.fetchView();
  }

  /** Says why a request about the study failed, and catches up if it was changed elsewhere. */
  async recover(error: unknown): Promise<void> {
    if (hasCode(error, "stale")) toast(t("study.stale"));
    else toastError(error);
    if (hasCode(error, "stale") || hasCode(error, "not_found")) {
      await this.load();
      this.surprises++;
    }
  }
}
