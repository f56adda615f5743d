import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { LessonOutline } from "../../api/types";
import { rankName } from "../../common/games/words";
import { keyOf } from "../../common/tasks/course";
import { lookup, t } from "../../strings";
import { Icon, Progress } from "../../ui";
import { LessonCard } from "./LessonCard";

/** The stages that the learner has opened or shut, so that Back finds the list as it was left. */
const chosen = signal<Record<string, boolean>>({});

function PathKey(): JSX.Element {
  return (
    <p class="muted learn-key">
      <span>{t("learn.basics.about")}</span>
      <span>
        <span class="step-dot step-path" /> {t("learn.key.path")}
      </span>
      <span>
        <span class="step-dot" /> {t("learn.key.practice")}
      </span>
    </p>
  );
}

type Props = { lessons: LessonOutline[]; done: Set<string>; current: boolean };

/** A stage's name and progress, which opens to show its lessons. The learner's own is open at first. */
export function Stage({ lessons, done, current }: Props): JSX.Element | null {
  if (!lessons[0]) return null;
  const { stage, rank, section } = lessons[0];
  const open = chosen.value[stage] ?? current;
  const tasks = lessons.flatMap(({ id: lesson, steps }) =>
    steps.filter(({ input }) => input !== "game").map(({ id: step }) => keyOf({ lesson, step })),
  );
  const count = tasks.filter((key) => done.has(key)).length;
  const progress = t("learn.done", { count, total: tasks.length });
  const goal = section === "next" && t("learn.stage.goal", { rank: rankName(rank) });
  function toggle(): void {
    chosen.value = { ...chosen.value, [stage]: !open };
  }
  return (
    <section class="stage stack">
      <h2>
        <button type="button" aria-expanded={open} onClick={toggle}>
          <span>{lookup(`learn.stage.${stage}`)}</span>
          <span class="muted small">{[goal, count > 0 && progress].filter(Boolean).join(" · ")}</span>
          <Icon name="next" />
        </button>
      </h2>
      {count > 0 && <Progress value={count} max={tasks.length} label={progress} />}
      {open && section === "basics" && <PathKey />}
      {open && (
        <ol class="cards">
          {lessons.map((lesson) => (
            <LessonCard key={lesson.id} lesson={lesson} done={done} />
          ))}
        </ol>
      )}
    </section>
  );
}
