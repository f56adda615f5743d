import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { apiUrl } from "../api/client";
import type { Game } from "../api/types";
import { t } from "../strings";
import { Button, Dialog, LinkButton, Tool } from "../ui";
import { NewGameDialog } from "./NewGameDialog";
import { termsText } from "./words";

/** A "More" control, and behind it what is needed less often. */
export function GameMenu({ game }: { game: Game }): JSX.Element {
  const [open, setOpen] = useState<"menu" | "new" | null>(null);
  const close = (): void => setOpen(null);

  return (
    <>
      <Tool icon="more" label={t("play.more")} aria-haspopup="dialog" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("play.menu")} onClose={close}>
          <p class="muted">{termsText(game.settings)}</p>
          <div class="game-menu">
            <Button kind="quiet" icon="plus" onClick={() => setOpen("new")}>
              {t("play.newGame")}
            </Button>
            <LinkButton kind="quiet" icon="download" href={apiUrl(`games/${game.id}/sgf`)} download="">
              {t("play.download")}
            </LinkButton>
            <LinkButton kind="quiet" icon="book" href="#/rules">
              {t("play.rules")}
            </LinkButton>
          </div>
          <p class="muted small game-keys">{t("play.keys")}</p>
        </Dialog>
      )}
      {open === "new" && <NewGameDialog game={game.settings.game} onClose={close} />}
    </>
  );
}
