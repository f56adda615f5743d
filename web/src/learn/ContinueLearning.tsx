import type { JSX } from "preact";
import { useLoad } from "../api/useLoad";
import { t } from "../strings";
import { LinkButton, Progress } from "../ui";
import { findStop, hrefOf, type Learner, type Outline } from "./course";

type Props = { course: Outline[]; learner: Learner; large?: boolean };

/** Where the learner is, and the button that goes on from there. */
export function Continue({ course, learner, large }: Props): JSX.Element {
  const place = learner.continue;
  const stop = place && findStop(course, place.lesson, place.step, place.path);
  if (!stop) {
    return (
      <div class="continue">
        <p>{t("learn.continue.finished")}</p>
        <LinkButton kind="primary" large={large} href="#/puzzles">
          {t("learn.continue.puzzles")}
        </LinkButton>
      </div>
    );
  }
  const { title, number, total } = stop;
  const fresh = learner.done.length === 0 && number === 1 && place.path;
  const where = t(place.path ? "learn.continue.onPath" : "learn.continue.inLesson", { title, number, total });
  return (
    <div class="continue">
      <div>
        <p class={fresh ? "" : "small"}>{fresh ? t("learn.continue.fresh", { total }) : where}</p>
        {!fresh && <Progress value={number - 1} max={total} label={where} />}
      </div>
      <LinkButton kind="primary" large={large} href={hrefOf(place)}>
        {t(fresh ? "learn.continue.start" : "learn.continue.button")}
      </LinkButton>
    </div>
  );
}

/** Continue, for another page. It holds its room while it loads. */
export function ContinueLearning(): JSX.Element {
  const { data: course } = useLoad<Outline[]>("lessons");
  const { data: learner } = useLoad<Learner>("learner");
  return course && learner ? <Continue course={course} learner={learner} /> : <div class="continue" />;
}
