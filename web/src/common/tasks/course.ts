// The way through the course.
import type { LessonOutline, Place } from "../../api/types";

/** A place, with its number along the path or within its lesson, and its neighbours. */
export type Stop = {
  place: Place;
  title: string;
  number: number;
  total: number;
  previous?: Place;
  next?: Place;
};

export function keyOf({ lesson, step }: Pick<Place, "lesson" | "step">): string {
  return `${lesson}/${step}`;
}

/** The address of a place or, without one, of the list of lessons. */
export function hrefOf(place?: Place | null): string {
  return place ? `#/learn/${keyOf(place)}${place.path ? "?path" : ""}` : "#/learn";
}

export function placesOf(course: LessonOutline[], path: boolean): Place[] {
  return course.flatMap(({ id: lesson, steps }) =>
    steps.filter((step) => step.path || !path).map(({ id: step }) => ({ lesson, step, path })),
  );
}

export function findStop(
  course: LessonOutline[],
  lessonId: string,
  stepId: string | undefined,
  wantsPath: boolean,
): Stop | undefined {
  const lesson = course.find(({ id }) => id === lessonId);
  const step = lesson?.steps.find(({ id }) => id === (stepId ?? id));
  if (!lesson || !step) return undefined;
  const place = { lesson: lesson.id, step: step.id, path: wantsPath && step.path };
  const places = placesOf(course, place.path);
  const index = places.findIndex((other) => keyOf(other) === keyOf(place));
  return {
    place,
    title: lesson.title,
    number: 1 + (place.path ? index : lesson.steps.indexOf(step)),
    total: place.path ? places.length : lesson.steps.length,
    previous: places[index - 1],
    next: places[index + 1],
  };
}
