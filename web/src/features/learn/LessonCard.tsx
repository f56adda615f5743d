import type { JSX } from "preact";
import type { LessonOutline } from "../../api/types";
import { Diagram, pointXY, type Stones, type View } from "../../board";
import { hrefOf, keyOf } from "../../common/tasks/course";
import { t } from "../../strings";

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

export function LessonCard({ lesson, done }: { lesson: LessonOutline; done: Set<string> }): JSX.Element {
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
