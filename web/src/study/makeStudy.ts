import { api } from "../api/client";
import { navigate } from "../shell/router";
import { toastError } from "../ui";
import type { Study } from "./types";

let making = false;

/** A second call while the first is under way does nothing, so a double tap makes one study. */
async function makeStudy(path: string, body: object, query: (study: Study) => string): Promise<void> {
  if (making) return;
  making = true;
  try {
    const study = await api.post<Study>(path, body);
    navigate(`#/study/${study.id}?${query(study)}`);
  } catch (error) {
    toastError(error);
  } finally {
    making = false;
  }
}

/** Copies one of the player's games to the study board, and shows it after so many moves, or at its end. */
export function studyGame(id: string, moves?: number): Promise<void> {
  return makeStudy(`games/${id}/study`, {}, ({ nodes }) => `node=${moves ?? nodes.length - 1}`);
}

export function studyEmptyBoard(size: number): Promise<void> {
  return makeStudy("studies", { size }, () => "edit");
}
