import type { JSX } from "preact";
import type { LessonOutline } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { lookup, t } from "../../strings";

function LessonLink({ id }: { id: string }): JSX.Element {
  const title = useLoad<LessonOutline[]>("lessons").data?.find((lesson) => lesson.id === id)?.title;
  return <a href={`#/learn/${id}`}>{title ? t("review.lesson.named", { title }) : t("review.lesson")}</a>;
}

/** Links to the lesson and the puzzles on a cause. */
export function Practice({ lesson, theme }: { lesson?: string; theme?: string }): JSX.Element {
  const title = lookup(`puzzles.theme.${theme}`);
  return (
    <span class="review-practice">
      {lesson && <LessonLink id={lesson} />}
      {lesson && title && " · "}
      {title && <a href={`#/puzzles/${theme}`}>{t("review.theme", { title })}</a>}
    </span>
  );
}
