import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadLink } from "../../api/client";
import { transport } from "../../api/transport";
import type { Game } from "../../api/types";
import { gamePath } from "../../common/games/gamePath";
import { studyGame } from "../../common/games/makeStudy";
import { NewGameDialog } from "../../common/games/NewGameDialog";
import { termsText } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Dialog, LinkButton, Tool } from "../../ui";
import { ShareDialog } from "./ShareDialog";

/** A "More" control, and behind it what is needed less often. */
export function GameMenu({ game }: { game: Game }): JSX.Element {
  const [open, setOpen] = useState<"menu" | "new" | "share" | null>(null);
  const close = (): void => setOpen(null);

  return (
    <>
      <Tool icon="more" label={t("play.more")} aria-haspopup="dialog" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("play.menu")} onClose={close}>
          <p class="muted">{termsText(game.settings)}</p>
          <div class="menu">
            <Button kind="quiet" icon="plus" onClick={() => setOpen("new")}>
              {t("play.newGame")}
            </Button>
            {game.links && transport.hasServer && (
              <Button kind="quiet" icon="link" onClick={() => setOpen("share")}>
                {t(game.links.invite ? "share.invite.title" : "share.watch.title")}
              </Button>
            )}
            {game.links && game.help && (
              <Button kind="quiet" icon="edit" onClick={() => studyGame(game.id)}>
                {t("play.study")}
              </Button>
            )}
            {game.links && game.result && game.settings.game === "go" && game.moves.length > 0 && (
              <LinkButton kind="quiet" icon="question" href={`#/guess/${game.id}`}>
                {t("guess.title")}
              </LinkButton>
            )}
            <LinkButton kind="quiet" icon="download" {...downloadLink(gamePath(game, "/sgf"))}>
              {t("play.download")}
            </LinkButton>
            <LinkButton kind="quiet" icon="book" href="#/rules">
              {t("play.rules")}
            </LinkButton>
          </div>
          <p class="muted small game-keys">{t("play.keys")}</p>
        </Dialog>
      )}
      {open === "share" && game.links && <ShareDialog id={game.id} links={game.links} onClose={close} />}
      {open === "new" && <NewGameDialog game={game.settings.game} onClose={close} />}
    </>
  );
}
