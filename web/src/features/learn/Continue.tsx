import type { JSX } from "preact";
import type { Learner, LessonOutline } from "../../api/types";
import { findStop, hrefOf, keyOf, placesOf } from "../../common/tasks/course";
import { t } from "../../strings";
import { LinkButton, Progress } from "../../ui";

type Props = { course: LessonOutline[]; learner: Learner };

/** Where the learner is, and the button that goes on from there. */
export function Continue({ course, learner }: Props): JSX.Element {
  const place = learner.continue;
  const stop = place && findStop(course, place.lesson, place.step, place.path);
  if (!stop) {
    return (
      <div class="card card-onward continue">
        <p>{t("learn.continue.finished")}</p>
        <LinkButton kind="primary" large href="#/puzzles">
          {t("learn.continue.puzzles")}
        </LinkButton>
      </div>
    );
  }
  const { title, number, total } = stop;
  const fresh = !learner.begun;
  const where = t(place.path ? "learn.continue.onPath" : "learn.continue.inLesson", { title, number, total });
  const tasks = course.map((lesson) => ({
    ...lesson,
    steps: lesson.steps.filter(({ input }) => input !== "game"),
  }));
  const rejoin = !place.path && placesOf(tasks, true).find((other) => !learner.done.includes(keyOf(other)));
  return (
    <div class="card card-onward continue">
      <div>
        <p class={fresh ? "" : "small"}>{fresh ? t("learn.continue.fresh", { total }) : where}</p>
        {!fresh && <Progress value={number - 1} max={total} label={where} />}
      </div>
      {rejoin && (
        <LinkButton large href={hrefOf(rejoin)}>
          {t("learn.continue.rejoin")}
        </LinkButton>
      )}
      <LinkButton kind="primary" large href={hrefOf(place)}>
        {t(fresh ? "learn.continue.start" : "learn.continue.button")}
      </LinkButton>
    </div>
  );
}
