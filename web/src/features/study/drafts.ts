// Comments that are written but not saved. They stay in this browser, each with its own move, until saved or cancelled.
import { stored } from "../../storage/stored";
import type { Trail } from "./trail";

export type Draft = {
  id: string;
  trail: Trail;
  /** Names the move, even after it has been removed. */
  label: string;
  /** The comment as it was when the writing began. */
  original: string;
  text: string;
};

const [byStudy, update] = stored<Record<string, Draft[] | undefined>>("drafts", {});

export function draftsOf(study: string): Draft[] {
  return byStudy.value[study] ?? [];
}

export function dropDraft(study: string, { id }: Draft): void {
  const others = draftsOf(study).filter((draft) => draft.id !== id);
  update({ [study]: others.length > 0 ? others : undefined });
}

export function keepDraft(study: string, draft: Draft): void {
  if (draft.text === draft.original) dropDraft(study, draft);
  else update({ [study]: [...draftsOf(study).filter(({ id }) => id !== draft.id), draft] });
}
