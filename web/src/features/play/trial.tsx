// "Why is this dead?": the player tries to save a group against the computer. The game is not touched.
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Game, Point, Trial, Vertex } from "../../api/types";
import type { Scene } from "../../board";
import { colorName, stonesOf } from "../../board";
import { t } from "../../strings";
import { Button, Say, Spinner, Tool, toastError } from "../../ui";

const statusTones = { open: "info", captured: "bad", alive: "good" } as const;

/** The trial of the group at a point; null while there is none. */
export function useTrialScene(game: Game, group: Point | null, onClose: () => void): Scene | null {
  // The position at the start, and after each of the computer's answers.
  const [trials, setTrials] = useState<Trial[]>([]);
  const [tried, setTried] = useState<Vertex | null>(null);
  const abort = useRef(new AbortController());
  const trial = trials.at(-1);

  async function ask(moves: Vertex[]): Promise<void> {
    const { signal } = abort.current;
    setTried(moves.at(-1) ?? null);
    try {
      const answer = await api.post<Trial>(`games/${game.id}/trial`, { group, moves }, signal);
      setTrials((earlier) => [...earlier, answer]);
    } catch (error) {
      if (signal.aborted) return;
      toastError(error);
      if (moves.length === 0) onClose();
    }
    setTried(null);
  }

  useEffect(() => {
    if (!group) return;
    abort.current = new AbortController();
    void ask([]);
    return () => {
      abort.current.abort();
      setTrials([]);
    };
  }, [group]);

  const color = group && stonesOf(game.position).get(group);
  if (!group || !color) return null;

  const position = trial?.position ?? game.position;
  const status = trial?.status ?? "open";
  const ready = trial !== undefined && tried === null && status === "open";
  const play = (point: Vertex): void => void (ready && ask([...trial.moves, point]));
  const chain = position.chains.find((found) => found.color === color && found.stones.includes(group));

  return {
    board: {
      position,
      marks: {
        highlights: { [chain?.liberties.length === 1 ? "bad" : "info"]: trial && chain?.stones },
        liberties: trial && status === "open" ? chain?.liberties : [],
        ghosts: tried && tried !== "pass" ? { [tried]: color } : {},
      },
      inspect: true,
      atari: true,
      ghost: ready ? color : null,
      onPoint: play,
    },
    panel: (
      <div class="game-status">
        <p class="game-turn">
          {t("trial.title")} {tried && <Spinner />}
        </p>
        <Say tone={statusTones[status]} text={t(`trial.${status}`, { player: colorName(color) })} />
      </div>
    ),
    controls: (
      <>
        <Tool icon="pass" label={t("play.pass")} disabled={!ready} onClick={() => play("pass")} />
        <Tool
          icon="undo"
          label={t("play.undo")}
          disabled={trials.length < 2 || tried !== null}
          onClick={() => setTrials(trials.slice(0, -1))}
        />
        <Button kind="primary" onClick={onClose}>
          {t("trial.back")}
        </Button>
      </>
    ),
  };
}
