// The board in words, for screen readers.
import type { Chain, Point, Position } from "../api/types";
import { listText, t } from "../strings";
import type { Marks } from "./marks";
import { colorName, pointName } from "./names";
import type { Axes } from "./points";
import { isPosition, type Stones, stonesOf } from "./position";

/** Returns a function that says what is on a point: "D4, black stone, 2 liberties, last move". */
export function pointDescriber(shown: Position | Stones, marks: Marks, axes: Axes): (point: Point) => string {
  const facts = new Map<Point, string[]>();
  function add(points: Point[] | undefined, fact: string): void {
    for (const point of points ?? []) facts.set(point, [...(facts.get(point) ?? []), fact]);
  }

  for (const [point, color] of stonesOf(shown)) add([point], t(`board.stone.${color}`));
  if (isPosition(shown)) {
    for (const { stones, liberties } of shown.chains)
      add(stones, t("board.liberties", { count: liberties.length }));
    for (const { point } of shown.forbidden) add([point], t("board.forbidden"));
    if (shown.last) add([shown.last.point], t("board.lastMove"));
  }
  add(marks.dead, t("board.dead"));
  add(marks.liberties, t("board.liberty"));
  add(marks.territory?.black, t("board.territory.black"));
  add(marks.territory?.white, t("board.territory.white"));
  add(Object.values(marks.highlights ?? {}).flat(), t("board.highlighted"));
  for (const [point, shape] of Object.entries(marks.shapes ?? {})) add([point], t(`board.shape.${shape}`));
  for (const [point, text] of Object.entries(marks.labels ?? {})) add([point], t("board.labelled", { text }));
  for (const { point, text = "" } of marks.candidates ?? []) add([point], t("board.candidate", { text }));

  return (point) =>
    [pointName(point, shown.height, axes), ...(facts.get(point) ?? [])].join(t("board.comma"));
}

export function describeMove({ last, height }: Position, axes: Axes): string {
  if (!last) return "";
  const player = colorName(last.color);
  if (last.point === "pass") return t("board.passed", { player });
  const point = pointName(last.point, height, axes);
  const count = last.captured.length;
  return count > 0 ? t("board.captured", { player, point, count }) : t("board.played", { player, point });
}

export function describeChain({ color, stones, liberties }: Chain, height: number, axes: Axes): string {
  return t("board.group", {
    group: t(`board.group.${color}`, { count: stones.length }),
    liberties: t("board.liberties", { count: liberties.length }),
    points: listText(liberties.map((point) => pointName(point, height, axes))),
  });
}
