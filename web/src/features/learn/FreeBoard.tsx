import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Position, Vertex } from "../../api/types";
import { Board, colorName, StoneIcon } from "../../board";
import { t } from "../../strings";
import { Button, toastError } from "../../ui";

const size = 9;

const empty: Position = {
  width: size,
  height: size,
  toMove: "black",
  number: 0,
  chains: [],
  last: null,
  forbidden: [],
  prisoners: { black: 0, white: 0 },
};

/** A board on which one person plays both colours. Nothing is saved. */
export function FreeBoard(): JSX.Element {
  const [positions, setPositions] = useState<Position[]>([]);
  const waiting = useRef(false);
  const position = positions.at(-1) ?? empty;

  async function play(point: Vertex): Promise<void> {
    if (waiting.current) return;
    waiting.current = true;
    try {
      const moves = [...positions.map(({ last }) => last?.point), point];
      setPositions([...positions, await api.post<Position>("free-board", { moves })]);
    } catch (error) {
      toastError(error);
    }
    waiting.current = false;
  }

  return (
    <div class="free-board">
      <Board position={position} ghost={position.toMove} inspect atari onPoint={play} />
      <div class="stack">
        <p>{t("learn.free.about")}</p>
        <p class="free-turn">
          <StoneIcon color={position.toMove} /> {t("play.turn", { player: colorName(position.toMove) })}
        </p>
        <p class="muted">{t("learn.free.captured", position.prisoners)}</p>
        <div class="row">
          <Button
            repeats
            icon="undo"
            disabled={positions.length === 0}
            onClick={() => setPositions(positions.slice(0, -1))}
          >
            {t("play.undo")}
          </Button>
          <Button onClick={() => play("pass")}>{t("play.pass")}</Button>
          <Button disabled={positions.length === 0} onClick={() => setPositions([])}>
            {t("learn.free.clear")}
          </Button>
        </div>
      </div>
    </div>
  );
}
