import type { JSX } from "preact";
import { api, hasCode } from "../../api/client";
import type { Deletion, GameSelection } from "../../api/types";
import { storedForPlayer } from "../../storage/stored";
import { t } from "../../strings";
import { announce, Button, IconButton, toastError, toastRefusal } from "../../ui";

/** Undo is offered for so long, and for as many deletions as Tengen keeps. */
const offerMs = 10 * 60_000;
const kept = 10;

type Made = Deletion & { at: number; title?: string };
const [deletions, keepDeletions] = storedForPlayer<{ made: Made[] }>("deletions", { made: [] });

const offered = (): Made[] => deletions.value.made.filter(({ at }) => Date.now() - at < offerMs);

function deletedText({ count, title }: Made): string {
  return title ? t("library.deleted.one", { title }) : t("library.deleted", { count });
}

/** Rejects with "would_resign" if a friend is playing one of the games, unless it may be resigned. */
export async function deleteGames(chosen: GameSelection, resign: boolean, title?: string): Promise<void> {
  const deletion = await api.post<Deletion>(`library/delete?resign=${resign}`, chosen);
  const made = { ...deletion, at: Date.now(), title };
  if (made.count === 0) return;
  keepDeletions({ made: [...offered(), made].slice(-kept) });
  announce(deletedText(made));
}

async function undo({ undo }: Made): Promise<void> {
  try {
    await api.post(`library/undo/${undo}`);
    announce(t("library.undone"));
  } catch (cause) {
    if (!hasCode(cause, "not_found")) return toastError(cause);
    toastRefusal(t("library.undo.late"));
  }
  keepDeletions({ made: offered().filter((other) => other.undo !== undo) });
}

export const canUndo = (): boolean => offered().length > 0;

/** Offers to undo the last deletion, and then the one before it. */
export function UndoBar(): JSX.Element | null {
  const last = offered().at(-1);
  if (!last) return null;
  return (
    <div class="library-bar library-undo">
      <p>{deletedText(last)}</p>
      <Button icon="undo" onClick={() => undo(last)}>
        {t("library.undo")}
      </Button>
      <IconButton icon="close" label={t("library.dismiss")} onClick={() => keepDeletions({ made: [] })} />
    </div>
  );
}
