import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Color, Count, Game, Point } from "../api/types";
import { stonesOf } from "../board";
import { t } from "../strings";
import { Button, Spinner, Tool, toast } from "../ui";
import { Acceptance } from "./agreement";
import { Notes, Say, useAnnounced } from "./Status";
import { countMarks, Sum, type Term } from "./Sum";
import type { Scene } from "./scene";
import { useTrialScene } from "./trial";
import type { Send } from "./useGame";
import { walkSteps } from "./walk";
import { isSeated, isShared, resultText } from "./words";

/** Marking dead stones, walking through the count, choosing a group to try, or trying it. */
type Mode =
  { name: "mark" } | { name: "walk"; step: number } | { name: "choose" } | { name: "trial"; group: Point };

function Verdict({ game, count }: { game: Game; count: Count }): JSX.Element {
  const text = t("count.verdict", { result: resultText(game, count.result) });
  useAnnounced(t("walk.total", { black: count.black.total, white: count.white.total, result: text }));
  return <p class="game-turn">{text}</p>;
}

function Help({ game: { seats } }: { game: Game }): JSX.Element {
  const help = isShared(seats) ? "agree.count.help" : "count.help";
  return <p class="small count-help">{t(isSeated(seats) ? help : "share.watching")}</p>;
}

function walkScene(game: Game, count: Count, at: number, setMode: (mode: Mode) => void): Scene {
  const steps = walkSteps(game, count);
  const step = Math.min(at, steps.length - 1);
  const isLast = step === steps.length - 1;
  const reached = steps.slice(0, step + 1);
  const shows = (color: Color, term: Term | "total"): boolean =>
    isLast || reached.some(({ adds }) => adds?.color === color && adds.term === term);
  const finish = (): void => setMode({ name: "mark" });
  return {
    board: { position: game.position, marks: steps[step]?.marks, inspect: true },
    panel: (
      <div class="game-status game-walk">
        <Say icon="coach" text={steps[step]?.text ?? ""} />
        <Sum settings={game.settings} count={count} shows={shows} />
      </div>
    ),
    controls: (
      <>
        <Button kind="quiet" onClick={finish}>
          {t("walk.skip")}
        </Button>
        <Button disabled={step === 0} onClick={() => setMode({ name: "walk", step: step - 1 })}>
          {t("common.back")}
        </Button>
        <Button kind="primary" onClick={isLast ? finish : () => setMode({ name: "walk", step: step + 1 })}>
          {t(isLast ? "common.done" : "common.next")}
        </Button>
      </>
    ),
  };
}

function chooseScene(game: Game, count: Count, setMode: (mode: Mode) => void): Scene {
  const onPoint = (group: Point): void =>
    stonesOf(game.position).has(group) ? setMode({ name: "trial", group }) : toast(t("error.no_stone"));
  return {
    board: {
      position: game.position,
      marks: { dead: count.dead, highlights: { info: count.dead } },
      onPoint,
    },
    panel: <Say icon="question" text={t("trial.choose")} />,
    controls: <Button onClick={() => setMode({ name: "mark" })}>{t("common.cancel")}</Button>,
  };
}

function markScene(game: Game, count: Count | null, send: Send, setMode: (mode: Mode) => void): Scene {
  const onPoint = (point: Point): void => {
    if (game.can.includes("mark") && stonesOf(game.position).has(point)) send({ type: "mark", point });
  };
  const explain = (
    <Tool
      icon="coach"
      label={t("walk.start")}
      disabled={!count}
      onClick={() => setMode({ name: "walk", step: 0 })}
    />
  );
  return {
    board: { position: game.position, marks: count ? countMarks(count) : undefined, onPoint },
    panel: count ? (
      <div class="game-status">
        {count.open.length > 0 && <Say tone="warn" text={t("count.open")} />}
        {game.accepted ? <Acceptance game={game} by={game.accepted} /> : <Help game={game} />}
        <Sum settings={game.settings} count={count} />
        <Verdict game={game} count={count} />
        {count.seki.length > 0 && <p class="small muted">{t("count.seki")}</p>}
      </div>
    ) : (
      <div class="game-status">
        <p class="game-turn">
          {t("count.finding")} <Spinner />
        </p>
        <Notes game={game} />
      </div>
    ),
    controls: isSeated(game.seats) ? (
      <>
        <Tool
          once
          icon="play"
          label={t("count.resume")}
          disabled={!game.can.includes("resume")}
          onClick={() => send({ type: "resume" })}
        />
        <Tool
          icon="question"
          label={t("trial.ask")}
          disabled={!count}
          onClick={() => setMode({ name: "choose" })}
        />
        {explain}
        <Button
          once
          kind="primary"
          icon="check"
          disabled={!game.can.includes("accept")}
          onClick={() => send({ type: "accept" })}
        >
          {t("count.accept")}
        </Button>
      </>
    ) : (
      explain
    ),
  };
}

export function useCountingScene(game: Game, send: Send): Scene {
  const [chosen, setMode] = useState<Mode | null>(null);
  const count = game.phase === "counting" && !game.thinking ? game.count : null;
  // The coach walks through a count unasked, unless there is a border to close first.
  const opening: Mode = game.coach && count?.open.length === 0 ? { name: "walk", step: 0 } : { name: "mark" };
  const mode = count ? (chosen ?? opening) : opening;
  useEffect(() => setMode(count ? opening : null), [count !== null]);

  const trial = useTrialScene(game, mode.name === "trial" ? mode.group : null, () =>
    setMode({ name: "mark" }),
  );
  if (trial) return trial;
  if (count && mode.name === "walk") return walkScene(game, count, mode.step, setMode);
  if (count && mode.name === "choose") return chooseScene(game, count, setMode);
  return markScene(game, count, send, setMode);
}
