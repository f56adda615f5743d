import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../strings";
import { fromPageEntry, leaveEntry } from "./history";

/** "#/learn/ko?step=2" has the path ["learn", "ko"]. */
export type Route = { path: string[]; query: URLSearchParams };

function currentRoute(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

export const route = signal(currentRoute());

window.addEventListener("hashchange", () => {
  route.value = currentRoute();
});

/** Goes to an address such as "#/learn". With replace, the Back button skips the present one. */
export function navigate(href: string, { replace = false } = {}): void {
  fromPageEntry(() => (replace ? location.replace(href) : location.assign(href)));
}

/** Opens a part of the page, which Back closes. With replace, it takes the place of the part that is open. */
export function openPart(href: string, { replace = false } = {}): void {
  fromPageEntry(() => {
    if (replace) history.replaceState(history.state, "", href);
    else history.pushState({ part: true }, "", href);
    route.value = currentRoute();
  });
}

/** Closes it, as Back does. If a link led straight to it, the address of the whole page takes its place. */
export function closePart(whole: string): void {
  const address = location.href;
  fromPageEntry(() => {
    if (location.href !== address) return;
    if (history.state?.part) leaveEntry();
    else openPart(whole, { replace: true });
  });
}

/** Names the tab for as long as the component is shown. */
export function useTitle(page: string): void {
  useEffect(() => {
    document.title = t("app.title", { page });
    return () => {
      document.title = t("app.name");
    };
  }, [page]);
}
