import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { AskedSeat, Color, Game } from "../../api/types";
import { colorName, opponent, StoneIcon } from "../../board";
import { savedChoices } from "../../common/games/choices";
import { colors, levels } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Choice, Dialog, navigate, Tool } from "../../ui";
import { type Desk, nodePath, type Place } from "./desk";

type Props = { desk: Desk; place: Place };

function PlayOnDialog({
  desk,
  place: { study, at, view },
  onClose,
}: Props & { onClose: () => void }): JSX.Element {
  const { toMove } = view.position;
  const [level, setLevel] = useState<number>(savedChoices.go[0].peek().level);
  const [color, setColor] = useState(toMove);
  const [starting, setStarting] = useState(false);

  async function start(): Promise<void> {
    const seats: Record<string, AskedSeat> = {
      [color]: { kind: "human" },
      [opponent(color)]: { kind: "computer", level },
    };
    setStarting(true);
    try {
      const game = await api.post<Game>(nodePath(study, at, "/game"), { seats });
      navigate(`#/game/${game.id}`);
    } catch (error) {
      await desk.recover(error);
      setStarting(false);
    }
  }

  const action = (
    <Button kind="primary" disabled={starting} onClick={start}>
      {t("study.playOn.start")}
    </Button>
  );
  return (
    <Dialog title={t("study.playOn.title")} onClose={onClose} actions={action}>
      <div class="stack">
        <Choice
          label={t("new.level")}
          value={level}
          options={levels.map((value) => ({ value, label: value }))}
          onChange={setLevel}
          help={t(`new.level.${levels[level - 1] ?? 1}`)}
        />
        <Choice<Color>
          label={t("new.color")}
          value={color}
          options={colors.map((value) => ({
            value,
            label: (
              <>
                <StoneIcon color={value} /> {colorName(value)}
              </>
            ),
          }))}
          onChange={setColor}
          help={t("study.playOn.help", { color: colorName(toMove) })}
        />
      </div>
    </Dialog>
  );
}

/** The tool that begins a game against the computer from the present node. */
export function PlayOn({ desk, place }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool icon="play" label={t("study.playOn")} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <PlayOnDialog desk={desk} place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
