// What is said of a problem: our words, and then on a line of their own the author's.
import type { AuthorsNote, ProblemReply, SetProblem } from "../../api/types";
import { colorName, opponent } from "../../board";
import { sentences } from "../../common/tasks/useTask";
import { t } from "../../strings";

const onlyAVerdict = /^(correct|right|wrong|正解|正确|失败|失敗|정답|정해|실패)\p{P}*$/iu;

function withComment(ours: string, { comment }: AuthorsNote): string {
  if (!comment || onlyAVerdict.test(comment)) return ours;
  return `${ours}\n${t("sets.comment", { comment: closedUp(comment) })}`;
}

/** A phone has no room for blank lines. */
function closedUp(text: string): string {
  return text.replace(/\n\s+/g, "\n");
}

export function promptOf({ saysTurn, question, position }: SetProblem): string {
  return sentences(
    !saysTurn && t("sets.ask", { color: colorName(position.toMove) }),
    closedUp(question.comment),
  );
}

export function answerText({ key, position }: SetProblem, { ruling, by, note }: ProblemReply): string {
  if (ruling === "more")
    return withComment(t("puzzles.more", { other: colorName(opponent(position.toMove)) }), note);
  if (ruling === "near") return t("sets.near");
  if (by !== "author") return sentences(key !== "none" && t("sets.outside"), t(`sets.${ruling}.${by}`));
  return withComment(
    t(ruling === "wrong" && key === "main_line" ? "sets.wrong.main_line" : `sets.${ruling}.author`),
    note,
  );
}

export function solutionText({ by, note }: ProblemReply): string {
  return withComment(t(`sets.shown.${by}`), note);
}
