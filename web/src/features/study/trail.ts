// Edits renumber a study's nodes. A trail names one by the moves that lead to it, and so outlasts them.
import { type Branch, pathTo } from "./tree";

/** For each node after the root: its move, its place among the siblings with that move, and their number. */
export type Trail = [move: string, place: number, alike: number][];

function moveOf({ move, stop }: Branch): string {
  if (move) return `${move.color} ${move.point}`;
  return stop ? "stop" : "";
}

function childrenWith(tree: Branch[], parent: number, move: string): number[] {
  return tree[parent]?.children.filter((id) => tree[id] && moveOf(tree[id]) === move) ?? [];
}

export function trailTo(tree: Branch[], id: number): Trail {
  return pathTo(tree, id)
    .slice(1)
    .map((node) => {
      const alike = childrenWith(tree, node.parent, moveOf(node));
      return [moveOf(node), alike.indexOf(node.id), alike.length];
    });
}

/** The node as far along a trail as the tree still goes, and whether that is its end. */
export function follow(tree: Branch[], trail: Trail): { id: number; whole: boolean } {
  let id = 0;
  for (const [move, place, count] of trail) {
    const alike = childrenWith(tree, id, move);
    // If one of several has gone, there is no telling which.
    const next = alike.length >= count ? alike[place] : undefined;
    if (next === undefined) return { id, whole: false };
    id = next;
  }
  return { id, whole: true };
}

/** The node at a trail's end, unless it has been removed. */
export function find(tree: Branch[], trail: Trail): number | undefined {
  const { id, whole } = follow(tree, trail);
  return whole ? id : undefined;
}
