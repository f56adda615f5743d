import type { JSX } from "preact";
import type { Learner, LessonOutline } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { t } from "../../strings";
import { LinkButton, Loading, Problem, useTitle } from "../../ui";
import { Continue } from "./Continue";
import { Stage } from "./Stage";

export function Overview({ course }: { course: LessonOutline[] }): JSX.Element {
  useTitle(t("learn.title"));
  const { data: learner, error, reload } = useFresh<Learner>("learner");
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!learner) return <Loading />;
  const done = new Set(learner.done);
  const current = course.find(({ id }) => id === learner.continue?.lesson)?.stage;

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
      <div>
        {[...new Set(course.map(({ stage }) => stage))].map((id) => (
          <Stage
            key={id}
            lessons={course.filter(({ stage }) => stage === id)}
            done={done}
            current={id === current}
          />
        ))}
      </div>
    </div>
  );
}
