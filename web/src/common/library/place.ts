// The player's place in the list, or among their habits, is kept with the browser's history, so Back and a reload return to it.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { amendEntry } from "../../ui";

/** The parameters of a search. Those that are empty do not narrow it. */
export type Filter = Partial<Record<"text" | "from" | "to" | "size" | "result" | "mine", string>>;

/** The offset is the list's top in the window, so that what stands above it may change its height. */
type Place = { filter: Filter; pages: number; offset?: number; opened?: string; unfolded?: string[] };

const restMs = 300;

export function lastPlace(): Place {
  return { filter: {}, pages: 1, ...history.state?.list };
}

export function keepPlace(change: Partial<Place>): void {
  amendEntry({ list: { ...lastPlace(), ...change } });
}

/** The filter as a route's query, or "" if it lets everything through. */
export function queryOf(filter: Filter): string {
  const set = Object.entries(filter).filter(([, value]) => value.trim());
  return set.length > 0 ? `${new URLSearchParams(set)}&zone=${-new Date().getTimezoneOffset()}` : "";
}

/** Scrolls back to the place once the list has loaded, and keeps it from then on. */
export function useKeptScroll(list: RefObject<HTMLElement | null>, loaded: boolean): void {
  useEffect(() => {
    const section = list.current;
    if (!loaded || !section) return;
    const { offset, opened } = lastPlace();
    if (offset !== undefined) window.scrollBy(0, section.getBoundingClientRect().top - offset);
    const links = [...section.querySelectorAll("a")];
    links.find(({ hash }) => hash === opened)?.focus({ preventScroll: true });

    const address = location.href;
    const keep = (opened?: string): void => {
      const offset = window.scrollY > 0 ? section.getBoundingClientRect().top : undefined;
      if (location.href === address) keepPlace({ offset, opened });
    };
    let timer: number | undefined;
    const abort = new AbortController();
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = setTimeout(keep, restMs);
    };
    window.addEventListener("scroll", onScroll, abort);
    section.addEventListener("click", ({ target }) => keep((target as Element).closest("a")?.hash), abort);
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [loaded]);
}
