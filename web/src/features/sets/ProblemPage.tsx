import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { AuthorsNote, Import, ProblemReply, SetProblem } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import type { Marks } from "../../board";
import { TaskHeader } from "../../common/tasks/TaskHeader";
import { TaskPlayer } from "../../common/tasks/TaskPlayer";
import { type Attempt, sentences, type TaskReply } from "../../common/tasks/useTask";
import { t } from "../../strings";
import {
  IconButton,
  LinkButton,
  Loading,
  navigate,
  Problem,
  Spinner,
  Tool,
  toastError,
  useTitle,
} from "../../ui";
import { answerText, promptOf, solutionText } from "./words";

function marksOf({ marks: { labels, shapes } }: AuthorsNote): Marks {
  return { labels, shapes };
}

type TaskProps = { problem: SetProblem; number: number };

function ProblemTask({ problem, number }: TaskProps): JSX.Element {
  const { position, question, key, length } = problem;
  const [set, setSet] = useState(problem.set);
  // A request is on its way, and perhaps a move with it, which the reader may take seconds to answer.
  const [waiting, setWaiting] = useState<Marks>();
  // Only the first try counts.
  const firstTry = useRef<"solved" | "missed">(undefined);
  const path = `sets/${set.id}/problems/${number}`;
  const hrefOf = (number: number): string => `#/problems/${set.id}${number > 0 ? `/${number}` : ""}`;

  async function send<Extra>(action: string, { moves }: Attempt): Promise<TaskReply & ProblemReply & Extra> {
    const move = action === "answer" && moves.at(-1);
    setWaiting({ ghosts: move && move !== "pass" ? { [move]: position.toMove } : {} });
    const reply = await api
      .post<ProblemReply & Extra>(`${path}/${action}`, { moves, again: !!firstTry.current })
      .finally(() => setWaiting(undefined));
    const { ruling } = reply;
    setSet(reply.set);
    if (ruling === "right" || ruling === "wrong")
      firstTry.current ??= action === "answer" && ruling === "right" ? "solved" : "missed";
    return {
      ...reply,
      marks: marksOf(reply.note),
      text: answerText(problem, reply),
      tone: ruling === "near" ? "info" : undefined,
    };
  }

  function study(): void {
    api
      .post<Import>(`${path}/study`)
      .then(({ studies }) => navigate(`#/study/${studies[0]?.id}`), toastError);
  }

  const place = t("sets.place", { number, total: set.total });
  return (
    <TaskPlayer
      header={
        <TaskHeader
          back={{ label: t("sets.problems"), href: hrefOf(0) }}
          title={set.name}
          detail={[place, problem.state === "due" ? t("puzzles.again") : problem.title]
            .filter(Boolean)
            .join(" · ")}
        >
          {set.total > 1 && (
            <IconButton
              icon="next"
              label={t("sets.skip")}
              onClick={() => navigate(hrefOf((number % set.total) + 1))}
            />
          )}
        </TaskHeader>
      }
      prompt={promptOf(problem)}
      side={position.toMove}
      hint={() =>
        sentences(
          length > 0 && t("sets.length", { count: length }),
          !firstTry.current && t("puzzles.hintCosts"),
        )
      }
      start={[position]}
      marks={{ ...marksOf(question), ...waiting }}
      view={problem.view}
      input="move"
      canPass={problem.canPass}
      answer={(attempt) => send("answer", attempt)}
      solve={async (attempt) => {
        const reply = await send<{ next: string }>("solution", attempt);
        return {
          ...reply,
          text: solutionText(reply),
          cost: firstTry.current === "missed" ? t("sets.comesBack") : undefined,
        };
      }}
      afterwards={<Tool icon="grid" label={t("sets.study")} onClick={study} />}
      next={
        <LinkButton kind="primary" href={hrefOf(set.next)}>
          {t(set.next > 0 ? "sets.next" : "common.done")}
        </LinkButton>
      }
    >
      {waiting && (
        <p class="set-waiting muted" role="status">
          <Spinner /> {t("sets.reading")}
        </p>
      )}
      {key !== "marked" && <p class="set-key muted small">{t(`sets.key.${key}`)}</p>}
    </TaskPlayer>
  );
}

export function ProblemPage({ id, number }: { id: string; number: number }): JSX.Element {
  const { data, error, reload } = useLoad<SetProblem>(`sets/${id}/problems/${number}`);
  // Until the next problem arrives, the last stays in view.
  const shown = useRef<TaskProps>(undefined);
  if (data) shown.current = { problem: data, number };
  useTitle(shown.current?.problem.set.name ?? t("sets.title"));
  if (error) return <Problem title={t("sets.missing")} error={error} onRetry={reload} />;
  if (!shown.current) return <Loading />;
  return (
    <div class="set-task">
      <ProblemTask key={shown.current.number} {...shown.current} />
    </div>
  );
}
