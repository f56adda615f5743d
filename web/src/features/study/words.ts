// A study's facts and a file's faults, put into words.

import type { Params, Study, StudyInfo } from "../../api/types";
import { colorName, pointName } from "../../board";
import { lookup, t } from "../../strings";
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

export function nodeText({ id, move, number, stop }: Branch, height: number): string {
  if (stop) return t("study.node.end");
  if (!move) return id === 0 ? t("study.node.start") : t("study.node.setup");
  const params = { number, color: colorName(move.color), point: pointName(move.point, height) };
  return t(move.point === "pass" ? "study.node.pass" : "study.node.move", params);
}

/** Something wrong with a file, whether it was mended or refused. */
type Coded = { code: string; params?: Params };

/** The string "study.fault.CODE", with the fault's place and how often it came. */
export function faultText({ code, params = {} }: Coded): string | undefined {
  const { file, line, column, count } = params;
  let text = lookup(`study.fault.${code}`, params) ?? lookup(`error.${code}`, params);
  if (text && line && column) text = t("study.faultAt", { text, line, column });
  if (text && file) text = t("study.faultIn", { file, text });
  return text && count ? t("study.faultCount", { text, count }) : text;
}

/** The fault of one game in a file, after what is known of which game it is. */
export function gameFaultText({ code, params: { file, game, title, ...params } = {} }: Coded): string {
  const which = [file, game && t("study.upload.game", { game }), title].filter(Boolean).join(" · ");
  return t("study.faultIn", { file: which, text: faultText({ code, params }) ?? t("error.unexpected") });
}
