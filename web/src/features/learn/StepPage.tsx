import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import type {
  AskedSeat,
  AskedSeats,
  Lesson,
  LessonOutline,
  NewGame,
  Rank,
  Step,
  StepReply,
} from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Board } from "../../board";
import { startGame } from "../../common/games/startGame";
import { rankName } from "../../common/games/words";
import { hrefOf, keyOf, type Stop } from "../../common/tasks/course";
import { TaskPlayer } from "../../common/tasks/TaskPlayer";
import type { Attempt, TaskReply } from "../../common/tasks/useTask";
import { lookup, t } from "../../strings";
import {
  BoardLayout,
  Button,
  IconButton,
  LinkButton,
  Loading,
  navigate,
  Problem,
  Progress,
  toastError,
  useTitle,
} from "../../ui";
import { wordReply } from "./replies";
import { noteTry, TestResult } from "./TestResult";

function gameOf(kind: NonNullable<Step["game"]>, size: number, rank: Rank): NewGame {
  const against = (white: AskedSeat): AskedSeats => ({
    black: { kind: "human" },
    white: { kind: "computer", ...white },
  });
  return {
    atari: { settings: { game: "atari" as const } },
    coached: { coach: true },
    handicap: { settings: { handicap: 2 }, seats: against({ level: 2 }) },
    ranked: { settings: { size }, seats: against({ rank }) },
  }[kind];
}

type StepProps = { course: LessonOutline[]; stop: Stop; lesson: Lesson; step: Step };

function Header({ stop: { title, number, total, previous, next } }: { stop: Stop }): JSX.Element {
  const position = t("learn.step.number", { number, total });
  return (
    <div class="step-header">
      <h1>
        <a href="#/learn" title={t("learn.all")}>
          {title}
        </a>
      </h1>
      <IconButton
        icon="previous"
        label={t("learn.step.previous")}
        disabled={!previous}
        onClick={() => navigate(hrefOf(previous))}
      />
      <span class="muted small">{position}</span>
      <IconButton icon="next" label={t("learn.step.skip")} onClick={() => navigate(hrefOf(next))} />
      <Progress value={number} max={total} label={position} />
    </div>
  );
}

function GameOffer({ course, stop, lesson, step }: StepProps): JSX.Element | null {
  const [position] = step.frames;
  const { game } = step;
  const outline = course.find(({ id }) => id === lesson.id);
  if (!position || !game || !outline) return null;
  const { rank, test } = outline;

  function play(options: NewGame): void {
    api.post(`lessons/${keyOf(stop.place)}/answer`).then(() => startGame(options), toastError);
  }

  return (
    <div class={test ? "task test-end" : "task"}>
      <BoardLayout
        header={<Header stop={stop} />}
        board={<Board position={position} />}
        controls={
          <>
            <LinkButton kind="quiet" href={hrefOf(stop.next)}>
              {t("learn.game.later")}
            </LinkButton>
            <div class="task-onward">
              <Button kind="primary" icon="play" onClick={() => play(gameOf(game, position.width, rank))}>
                {t(`learn.game.${game}`, { rank: rankName(rank) })}
              </Button>
            </div>
          </>
        }
      >
        {test && <TestResult course={course} test={lesson} />}
        <p class="task-prompt" lang={lesson.language}>
          {step.text.say}
        </p>
      </BoardLayout>
    </div>
  );
}

function choicesOf({ input, choices, lettered, labels, text }: Step) {
  if (input === "pick") return lettered?.map((value) => ({ value, label: labels?.[value] ?? value }));
  return choices?.map((value) => ({
    value,
    label: text.choices?.[value] ?? lookup(`learn.choice.${value}`) ?? value,
  }));
}

function StepTask({ stop, lesson, step }: StepProps): JSX.Element {
  const route = `lessons/${keyOf(stop.place)}`;
  const endsLesson = !stop.place.path && stop.number === stop.total;

  async function answer(attempt: Attempt): Promise<TaskReply> {
    const reply = await api.post<StepReply>(`${route}/answer`, attempt);
    if (step.from && reply.verdict !== "more") noteTry(keyOf(stop.place), reply.verdict === "right");
    return wordReply(step, reply);
  }

  async function solve(attempt: Attempt): Promise<TaskReply & { next: string }> {
    const reply = await api.post<StepReply & { next: string }>(`${route}/solution`, attempt);
    if (step.from) noteTry(keyOf(stop.place), false);
    return wordReply(step, reply);
  }

  return (
    <TaskPlayer
      header={<Header stop={stop} />}
      prompt={step.text.say}
      promptLanguage={lesson.language}
      noHints={Boolean(step.from)}
      hint={({ moves }) => (moves.length === 0 ? step.text.hint : undefined)}
      start={step.frames}
      marks={{ shapes: Object.fromEntries(step.marked.map((point) => [point, "triangle"])) }}
      askingLabels={step.labels}
      view={step.view}
      input={step.input === "move_or_pass" || step.input === "game" ? "move" : step.input}
      canPass={step.input === "move_or_pass"}
      choices={choicesOf(step)}
      answer={answer}
      solve={solve}
      next={
        <LinkButton kind="primary" href={hrefOf(stop.next)}>
          {t(!stop.next ? "learn.all" : endsLesson ? "learn.nextLesson" : "common.next")}
        </LinkButton>
      }
    />
  );
}

export function StepPage({ course, stop }: Pick<StepProps, "course" | "stop">): JSX.Element {
  const { place } = stop;
  const { data: lesson, error, reload } = useLoad<Lesson>(`lessons/${place.lesson}`);
  useTitle(stop.title);
  useEffect(() => {
    window.scrollTo(0, 0);
    // A place that is not saved only makes "continue" start a little earlier, and the next answer reports the fault.
    api.put("learner/place", place).catch(() => undefined);
  }, [hrefOf(place)]);

  if (error) return <Problem error={error} onRetry={reload} />;
  const step = lesson?.steps.find(({ id }) => id === place.step);
  if (!lesson || !step) return <Loading />;
  const Page = step.input === "game" ? GameOffer : StepTask;
  return <Page key={keyOf(place)} course={course} stop={stop} lesson={lesson} step={step} />;
}
