// The course as the server sends it, and the way through it.
import type { Point, Position } from "../../api/types";
import type { Stones } from "../../board";

type Input = "move" | "move_or_pass" | "select" | "choose" | "game";
type StepOutline = { id: string; input: Input; path: boolean };

export type Outline = {
  id: string;
  title: string;
  summary: string;
  /** Of the text: English, where the lesson has no translation. */
  language: string;
  section: "basics" | "next";
  steps: StepOutline[];
  cover: Stones;
};

export type Step = StepOutline & {
  text: { say: string; hint: string; right: string; wrong: string; choices?: Record<string, string> };
  /** The last is the task's position; any before it are the moves that led there. */
  frames: Position[];
  marked: Point[];
  choices?: string[];
  game?: "atari" | "coached" | "handicap";
};

export type Lesson = { id: string; title: string; language: string; steps: Step[] };

/** With path, the learner follows the marked path and skips the practice. */
export type Place = { lesson: string; step: string; path: boolean };
export type Learner = { begun: boolean; done: string[]; continue: Place | null };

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

export function placesOf(course: Outline[], path: boolean): Place[] {
  return course.flatMap(({ id: lesson, steps }) =>
    steps.filter((step) => step.path || !path).map(({ id: step }) => ({ lesson, step, path })),
  );
}

export function findStop(
  course: Outline[],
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
