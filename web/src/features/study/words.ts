// A study's facts, put into words.

import type { Study, StudyInfo } from "../../api/types";
import { type Axes, colorName, pointName } from "../../board";
import { t } from "../../strings";
import type { Branch } from "./tree";

export function titleOf({ title }: Study): string {
  return title || t("study.untitled");
}

/** "19×19 · komi 6.5 · territory scoring · B+R". */
export function termsText({
  width,
  height,
  handicap,
  komi,
  scoring,
  captureGoal,
  result,
}: StudyInfo): string {
  const terms =
    captureGoal > 0
      ? [t("play.terms.goal", { count: captureGoal })]
      : [
          handicap > 1 && t("play.terms.handicap", { handicap }),
          t("play.terms.komi", { komi }),
          t(`study.terms.${scoring}`),
        ];
  return [t("study.size", { width, height }), ...terms, result].filter(Boolean).join(" · ");
}

/** Atari Go keeps the numbered axes that it is played with. */
export const axesIn = ({ captureGoal }: StudyInfo): Axes => (captureGoal > 0 ? "xy" : "go");

export function nodeText({ id, move, number, stop }: Branch, info: StudyInfo): string {
  if (stop) return t("study.node.end");
  if (!move) return id === 0 ? t("study.node.start") : t("study.node.setup");
  const params = {
    number,
    color: colorName(move.color),
    point: pointName(move.point, info.height, axesIn(info)).replace(", ", ",\u00a0"),
  };
  return t(move.point === "pass" ? "study.node.pass" : "study.node.move", params);
}
