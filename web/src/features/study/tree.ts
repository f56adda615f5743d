// The shape of a study's tree: its lines and forks, and where each node is drawn.
import type { Splice, TreeNode } from "../../api/types";

export type Branch = Omit<TreeNode, "blank"> & {
  id: number;
  children: number[];
  /** Moves played up to here. */
  number: number;
  column: number;
  /** The main line is row 0. */
  row: number;
  /** An empty node in which a line ends, so that the moves tried after its last are variations. */
  stop: boolean;
};

/** Gives each line the highest row in which it crosses no other. */
export function layOut(nodes: TreeNode[]): Branch[] {
  const tree: Branch[] = [];
  const freeRow: number[] = [];
  let line: Branch[] = [];
  nodes.forEach((node, id) => {
    const parent = tree[node.parent];
    const number = (parent?.number ?? 0) + (node.move ? 1 : 0);
    const stop = !!node.blank && node.parent === id - 1 && nodes[id + 1]?.parent === node.parent;
    const column = (parent?.column ?? -1) + 1;
    // Spreading the node would take several times as long.
    const { move, commented } = node;
    const branch = { parent: node.parent, move, commented, id, children: [], number, column, row: 0, stop };
    parent?.children.push(id);
    tree.push(branch);
    line.push(branch);
    if (nodes[id + 1]?.parent === id) return;

    const row = line.reduce((highest, { column }) => Math.max(highest, freeRow[column] ?? 0), 0);
    for (const member of line) {
      member.row = row;
      freeRow[member.column] = row + 1;
    }
    // The link from the fork runs down the column before the line.
    const fork = branch.column - line.length;
    if (fork >= 0) freeRow[fork] = Math.max(freeRow[fork] ?? 0, row);
    line = [];
  });
  return tree;
}

/** The next version's nodes. */
export function spliced(nodes: TreeNode[], { at, removed, nodes: added }: Splice): TreeNode[] {
  const end = at + removed;
  const shift = added.length - removed;
  const later = nodes
    .slice(end)
    .map((node) => (shift !== 0 && node.parent >= end ? { ...node, parent: node.parent + shift } : node));
  return nodes.slice(0, at).concat(added, later);
}

/** The nodes from the root to this one. */
export function pathTo(tree: Branch[], id: number): Branch[] {
  const path = [];
  for (let node = tree[id]; node; node = tree[node.parent]) path.push(node);
  return path.reverse();
}

/** The nodes from the root through this one, and on by first children. */
export function lineThrough(tree: Branch[], id: number): number[] {
  let end = id;
  while (tree[end + 1]?.parent === end) end++;
  return pathTo(tree, end).map((node) => node.id);
}

/** The main line's node after so many moves, or its end if it has fewer. */
export function afterMoves(tree: Branch[], moves: number): number {
  return tree.findLast(({ row, number }) => row === 0 && number <= moves)?.id ?? 0;
}

/** The start of the next (+1) or previous (-1) variation at the latest fork that has one. */
export function neighbour(tree: Branch[], id: number, direction: 1 | -1): number | undefined {
  for (const node of pathTo(tree, id).reverse()) {
    const siblings = tree[node.parent]?.children ?? [];
    const found = siblings[siblings.indexOf(node.id) + direction];
    if (siblings.length > 1 && found !== undefined) return found;
  }
  return undefined;
}
