import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../strings";
import { Loading, Problem } from "../ui";

/** A screen whose code is fetched when it is first opened, which keeps the first page small. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Meanwhile: FunctionComponent | null = Loading,
): FunctionComponent<Props> {
  const screen = signal<FunctionComponent<Props> | null>(Meanwhile);
  // A browser remembers that a module failed to load, until the page is loaded again.
  const Missing: FunctionComponent = () => (
    <Problem title={t("error.offline")} onRetry={() => location.reload()} />
  );

  async function fetchScreen(): Promise<void> {
    screen.value = await load().catch(() => Missing);
  }

  return function Lazy(props) {
    useEffect(() => void fetchScreen(), []);
    return screen.value && <screen.value {...props} />;
  };
}
