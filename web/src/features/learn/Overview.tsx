import type { JSX } from "preact";
import type { Learner, LessonOutline } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { Diagram, pointXY, type Stones, type View } from "../../board";
import { hrefOf, keyOf } from "../../common/tasks/course";
import { t } from "../../strings";
import { LinkButton, Loading, Problem, useTitle } from "../../ui";
import { Continue } from "./Continue";

/** The smallest square that holds the stones with a line to spare on each side. */
function coverView({ width, height, black, white }: Stones): View | undefined {
  const points = [...black, ...white].map(pointXY);
  if (points.length === 0) return undefined;
  const spans = [0, 1].map((axis) => points.map((point) => point[axis] ?? 0));
  const side = Math.min(width, Math.max(...spans.map((span) => Math.max(...span) - Math.min(...span) + 3)));
  const [left = 0, top = 0] = spans.map((span, axis) => {
    const centred = Math.round((Math.min(...span) + Math.max(...span) + 1 - side) / 2);
    return Math.max(0, Math.min(centred, (axis === 0 ? width : height) - side));
  });
  return { left, top, right: left + side - 1, bottom: top + side - 1 };
}

function LessonCard({ lesson, done }: { lesson: LessonOutline; done: Set<string> }): JSX.Element {
  const steps = lesson.steps.map(({ id, path }) => {
    const place = { lesson: lesson.id, step: id, path: false };
    return { place, path, done: done.has(keyOf(place)) };
  });
  const count = steps.filter((step) => step.done).length;
  const first = steps.find((step) => !step.done) ?? steps[0];
  return (
    <li>
      <a class="card lesson-card" href={hrefOf(first?.place)}>
        <Diagram position={lesson.cover} view={coverView(lesson.cover)} />
        <div>
          <h3 lang={lesson.language}>{lesson.title}</h3>
          <p class="muted small" lang={lesson.language}>
            {lesson.summary}
          </p>
          <p class="step-dots" role="img" aria-label={t("learn.done", { count, total: steps.length })}>
            {steps.map(({ place, path, done }) => (
              <span
                key={place.step}
                class={`step-dot ${path ? "step-path" : ""} ${done ? "step-done" : ""}`}
              />
            ))}
          </p>
        </div>
      </a>
    </li>
  );
}

export function Overview({ course }: { course: LessonOutline[] }): JSX.Element {
  useTitle(t("learn.title"));
  const { data: learner, error, reload } = useFresh<Learner>("learner");
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!learner) return <Loading />;
  const done = new Set(learner.done);
  const cards = (section: LessonOutline["section"]): JSX.Element => (
    <ol class="cards">
      {course
        .filter((lesson) => lesson.section === section)
        .map((lesson) => (
          <LessonCard key={lesson.id} lesson={lesson} done={done} />
        ))}
    </ol>
  );

  return (
    <div class="page learn">
      <header class="learn-title">
        <h1>{t("learn.title")}</h1>
        <LinkButton icon="book" href="#/rules">
          {t("learn.rulesLink")}
        </LinkButton>
      </header>
      <Continue course={course} learner={learner} />
      {done.size === 0 && <a href="#/progress/already">{t("rank.already")}</a>}
      <section class="stack">
        <h2>{t("learn.basics")}</h2>
        <p class="muted learn-key">
          <span>{t("learn.basics.about")}</span>
          <span>
            <span class="step-dot step-path" /> {t("learn.key.path")}
          </span>
          <span>
            <span class="step-dot" /> {t("learn.key.practice")}
          </span>
        </p>
        {cards("basics")}
      </section>
      <section class="stack">
        <h2>{t("learn.next")}</h2>
        <p class="muted">{t("learn.next.about")}</p>
        {cards("next")}
      </section>
    </div>
  );
}
