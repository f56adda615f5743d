// Words and marks for what the server says of an answer.
import type { Step, StepReply } from "../../api/types";
import type { Marks } from "../../board";
import { sentences, type TaskReply } from "../../common/tasks/useTask";
import { lookup, t } from "../../strings";

function marksOf({
  found,
  mistaken,
  refused = [],
  liberties,
  dead,
  black,
  white,
}: StepReply["marks"]): Marks {
  return {
    liberties,
    dead,
    territory: { black, white },
    highlights: { good: found, bad: mistaken ?? refused },
    shapes: Object.fromEntries([...refused, ...(mistaken ?? [])].map((point) => [point, "cross"])),
  };
}

function textOf({ text }: Step, { verdict, note }: StepReply): string {
  const noted = note && lookup(`learn.note.${note.code}`, note.params);
  if (verdict === "right") return text.right;
  if (verdict === "more") return noted ?? t("learn.task.more");
  return sentences(noted, text.wrong);
}

export function wordReply<Reply extends StepReply>(
  step: Step,
  reply: Reply,
): Omit<Reply, "marks"> & TaskReply {
  return { ...reply, marks: marksOf(reply.marks), text: textOf(step, reply) };
}
