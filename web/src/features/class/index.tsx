// A class: "#/classes" and below are the teacher's, "#/class/ID" is the door, and "#/class" a pupil's own page.
import "./class.css";
import type { JSX } from "preact";
import { ClassList } from "./ClassList";
import { ClassPage } from "./ClassPage";
import { Door } from "./Door";
import { PupilPage } from "./PupilPage";

type Props = { isTeachers: boolean; path: string[] };

export function ClassArea({ isTeachers, path: [id, part = "now"] }: Props): JSX.Element {
  if (isTeachers) return id ? <ClassPage key={id} id={id} part={part} /> : <ClassList />;
  return id ? <Door key={id} id={id} /> : <PupilPage />;
}
