// What the study board and a teacher's class know of each other.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Showing } from "../api/types";
import { stored } from "../storage/stored";

/** The class that this tab last had open. */
export const [teaching, setTeaching] = stored("teaching", { id: "" }, "sessionStorage");

/** The node that the study board is at, while it is on screen. */
export const studyOnShow = signal<Showing | undefined>(undefined);

export function useStudyOnShow(showing: Showing): void {
  useEffect(() => {
    studyOnShow.value = showing;
    return () => {
      studyOnShow.value = undefined;
    };
  }, Object.values(showing));
}
