import { api } from "../../api/client";
import { navigate, toastError } from "../../ui";

type Study = { id: string };

let making = false;
/** The copies that reviews have made, by game, so that a second look adds no second study. */
const copies = new Map<string, string>();

/** A second call while the first is under way does nothing, so a double tap makes one study. */
async function show(make: () => Promise<Study>, query: string): Promise<void> {
  if (making) return;
  making = true;
  try {
    navigate(`#/study/${(await make()).id}?${query}`);
  } catch (error) {
    toastError(error);
  } finally {
    making = false;
  }
}

function copyOf(gameId: string): Promise<Study> {
  return api.post<Study>(`games/${gameId}/study`, {});
}

async function lastingCopyOf(gameId: string): Promise<Study> {
  const known = copies.get(gameId);
  const study = await (known
    ? api.get<Study>(`studies/${known}`).catch(() => copyOf(gameId))
    : copyOf(gameId));
  copies.set(gameId, study.id);
  return study;
}

/** Copies one of the player's games to the study board, and shows its end. */
export function studyGame(id: string): Promise<void> {
  return show(() => copyOf(id), "move=last");
}

export function studyEmptyBoard(size: number): Promise<void> {
  return show(() => api.post<Study>("studies", { size }), "edit");
}

/** Shows a study or a finished game after so many moves, with the analysis on. */
export function analyse(kind: "game" | "study", id: string, moves: number): Promise<void> {
  const study = (): Promise<Study> => (kind === "game" ? lastingCopyOf(id) : api.get<Study>(`studies/${id}`));
  return show(study, `move=${moves}&analyse`);
}
