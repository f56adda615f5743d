import type { JSX } from "preact";
import type { Learner, Lesson, LessonOutline } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { keyOf } from "../../common/tasks/course";
import { storedForPlayer } from "../../storage/stored";
import { t } from "../../strings";

/** Whether each step of a test was right at the first try, in its latest sitting in this browser. */
const [firstTries, note] = storedForPlayer<Record<string, boolean | null>>("tests", {});

export function noteTry(key: string, right: boolean): void {
  note({ [key]: firstTries.value[key] ?? right });
}

/** A test's score, and the lessons behind what was missed. */
export function TestResult({ course, test }: { course: LessonOutline[]; test: Lesson }): JSX.Element | null {
  const { data: learner } = useLoad<Learner>("learner");
  if (!learner) return null;
  const tasks = test.steps
    .filter(({ from }) => from)
    .map(({ id, from }) => ({ key: keyOf({ lesson: test.id, step: id }), from }));
  // A test that was taken in another browser has left only what was done.
  const takenHere = tasks.some(({ key }) => key in firstTries.value);
  const missed = tasks.filter(({ key }) => !(takenHere ? firstTries.value[key] : learner.done.includes(key)));
  const revisit = course.filter(({ id }) => missed.some(({ from }) => from === id));
  const forget = (): void => note(Object.fromEntries(tasks.map(({ key }) => [key, null])));
  return (
    <div class="test-result">
      <strong>{t("learn.test.score", { count: tasks.length - missed.length, total: tasks.length })}</strong>
      {revisit.length > 0 && (
        <p class="small">
          {t("learn.test.revisit")}
          {revisit.map(({ id, title, language }) => (
            <a key={id} href={`#/learn/${id}`} lang={language}>
              {title}
            </a>
          ))}
        </p>
      )}
      {revisit.length > 0 && (
        <a class="small" href={`#/learn/${test.id}/${test.steps[0]?.id}`} onClick={forget}>
          {t("learn.test.again")}
        </a>
      )}
    </div>
  );
}
