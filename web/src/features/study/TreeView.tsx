import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../strings";
import type { Place } from "./desk";
import type { Branch } from "./tree";
import { nodeText } from "./words";

/** A node's room, in pixels. */
const cell = 32;

function centre(index: number): number {
  return (index + 0.5) * cell;
}

function link({ column, row }: Branch, parent: Branch | undefined): string {
  if (!parent) return "";
  const drop = row > parent.row ? `V${centre(row - 1)}` : "";
  return `M${centre(parent.column)} ${centre(parent.row)}${drop}L${centre(column)} ${centre(row)}`;
}

/** The variation tree. Only the part in sight is drawn, since a dictionary has tens of thousands of nodes. */
export function TreeView({ place, go }: { place: Place; go: (node: number) => void }): JSX.Element {
  const { study, tree, line, at } = place;
  const box = useRef<HTMLDivElement>(null);
  const [sight, setSight] = useState({ left: 0, top: 0, right: 0, bottom: 0 });
  const followed = useMemo(() => new Set(line), [line]);
  const [width, height] = useMemo(
    () =>
      (["column", "row"] as const).map(
        (axis) => cell * (1 + tree.reduce((most, node) => Math.max(most, node[axis]), 0)),
      ),
    [tree],
  );

  function look(): void {
    if (!box.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = box.current;
    const margin = 4;
    setSight({
      left: scrollLeft / cell - margin,
      top: scrollTop / cell - margin,
      right: (scrollLeft + clientWidth) / cell + margin,
      bottom: (scrollTop + clientHeight) / cell + margin,
    });
  }

  useLayoutEffect(() => {
    const node = tree[at];
    if (!node || !box.current) return;
    const { clientWidth, clientHeight } = box.current;
    box.current.scrollTo(centre(node.column) - clientWidth / 2, centre(node.row) - clientHeight / 2);
    look();
  }, [tree, at]);

  useEffect(() => {
    const observer = new ResizeObserver(look);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const linked = useMemo(
    () =>
      tree.filter(
        ({ column, row, parent }) =>
          column >= sight.left &&
          column <= sight.right &&
          row >= sight.top &&
          (tree[parent]?.row ?? 0) <= sight.bottom,
      ),
    [tree, sight],
  );
  const links = (nodes: Branch[]): string => nodes.map((node) => link(node, tree[node.parent])).join("");

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys work here, and its buttons are no tab stops
    <section ref={box} class="study-tree" tabIndex={0} aria-label={t("study.tree")} onScroll={look}>
      <svg width={width} height={height} aria-hidden="true">
        <path d={links(linked)} />
        <path class="study-tree-followed" d={links(linked.filter(({ id }) => followed.has(id)))} />
      </svg>
      {linked
        .filter(({ row }) => row <= sight.bottom)
        .map((node) => (
          <button
            key={node.id}
            type="button"
            tabIndex={-1}
            class={`study-node study-node-${node.move?.color ?? "setup"} ${node.commented ? "study-node-commented" : ""}`}
            style={{ left: `${node.column * cell}px`, top: `${node.row * cell}px` }}
            aria-label={nodeText(node, study.info)}
            aria-current={node.id === at || undefined}
            onClick={() => go(node.id)}
          >
            <span>{node.move && node.number}</span>
          </button>
        ))}
    </section>
  );
}
