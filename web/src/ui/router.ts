import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../strings";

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
  if (replace) location.replace(href);
  else location.assign(href);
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
