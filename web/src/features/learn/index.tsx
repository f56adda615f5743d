// The lessons and the rules page. Start at Learn below.
import type { Learner, LessonOutline } from "../../api/types";
import "./learn.css";
import "./rules.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLoad } from "../../api/useLoad";
import { findStop, hrefOf } from "../../common/tasks/course";
import { t } from "../../strings";
import { Loading, navigate, Problem, route } from "../../ui";
import { Overview } from "./Overview";
import { StepPage } from "./StepPage";

export { Rules } from "./Rules";

/** "#/learn?continue" is for a link that is followed before the learner's place is known. */
function ToPlace(): JSX.Element {
  const { data: learner, error, reload } = useLoad<Learner>("learner");
  useEffect(() => learner && navigate(hrefOf(learner.continue), { replace: true }), [learner]);
  return error ? <Problem error={error} onRetry={reload} /> : <Loading />;
}

/** "#/learn" lists the lessons; "#/learn/ko" starts one, and "#/learn/ko/threat" names a step. With "?path", Next skips the practice. */
export function Learn({ path: [lesson, step] }: { path: string[] }): JSX.Element {
  const { data: course, error, reload } = useLoad<LessonOutline[]>("lessons");
  if (error) return <Problem error={error} onRetry={reload} />;
  if (route.value.query.has("continue")) return <ToPlace />;
  if (!course) return <Loading />;
  if (!lesson) return <Overview course={course} />;
  const stop = findStop(course, lesson, step, route.value.query.has("path"));
  return stop ? <StepPage course={course} stop={stop} /> : <Problem title={t("app.notFound")} />;
}
