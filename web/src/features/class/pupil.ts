// What a pupil's bar and their page share.
import { signal } from "@preact/signals";
import { api } from "../../api/client";
import type { Activity, OwnClass, OwnMatch } from "../../api/types";
import { forgetPlayer, stored } from "../../storage/stored";
import { locale } from "../../strings";

/** The bar keeps it up to date. */
export const ownClass = signal<OwnClass | undefined>(undefined);

/** The class that this device was last in, whose door it can go back to. */
export const [lastClass, setLastClass] = stored("class", { id: "" });

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, locale, { numeric: true });

/** All that the page has loaded was the last pupil's. */
export function changeHands(href: string): void {
  sessionStorage.clear();
  forgetPlayer();
  history.replaceState(null, "", href);
  location.reload();
}

export async function enter(id: string, pupil: string | undefined, code: string): Promise<void> {
  await api.post(`door/${id}`, { pupil, code });
  setLastClass({ id });
  changeHands("#/class");
}

export function hrefOfActivity({ kind, lesson, theme }: Activity): string {
  if (kind === "lesson") return `#/learn/${lesson}`;
  return kind === "puzzles" ? `#/puzzles/${theme ?? "mixed"}` : "#/class";
}

export function hrefOfGame({ game, watch }: Pick<OwnMatch, "game" | "watch">): string {
  return watch ? `#/watch/${game}/${watch}` : `#/game/${game}`;
}
