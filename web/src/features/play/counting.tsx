import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Color, Count, Game, Point } from "../../api/types";
import type { Scene } from "../../board";
import { stonesOf } from "../../board";
import { isSeated, isShared, resultText } from "../../common/games/words";
import { t } from "../../strings";
import { Button, type IconName, Say, Spinner, Tool, toastRefusal, useAnnounced } from "../../ui";
import { Acceptance } from "./agreement";
import { Notes } from "./Notes";
import { countMarks, Sum, type Term } from "./Sum";
import { useTrialScene } from "./trial";
import type { Send } from "./useGame";
import { walkSteps } from "./walk";

/** Marking dead stones, walking through the count, choosing a group to try, or trying it. */
type Mode =
  | { name: "mark" }
  | { name: "walk"; step: number }
  | { name: "choose" }
  | { name: "trial"; group: Point; from: Mode };

const marking: Mode = { name: "mark" };

/** Whether a border or a group is left to play for. */
const isUnfinished = ({ open, undecided }: Count): boolean => open.length > 0 || undecided.length > 0;

function Verdict({ game, count }: { game: Game; count: Count }): JSX.Element {
  const text = t("count.verdict", { result: resultText(game, count.result) });
  useAnnounced(t("walk.total", { black: count.black.total, white: count.white.total, result: text }));
  return <p class="game-turn">{text}</p>;
}

/** The one thing most worth saying of the marks: a phone has room for no more above the sum. */
function Guidance({ game, count }: { game: Game; count: Count }): JSX.Element {
  const { seats, accepted } = game;
  if (accepted) return <Acceptance game={game} by={accepted} />;
  if (!isSeated(seats)) return <p>{t("share.watching")}</p>;
  if (count.open.length > 0) return <Say tone="warn" text={t("count.open")} />;
  if (count.undecided.length > 0) return <Say tone="warn" text={t("count.undecided")} />;
  if (isShared(seats)) return <p>{t("agree.count.help")}</p>;
  return <p>{t(count.dead.length > 0 ? "count.help.dead" : "count.help")}</p>;
}

/** What the board's other marks mean, where the guidance has not said. */
function Legend({ game, count }: { game: Game; count: Count }): JSX.Element {
  const guided = !game.accepted && isSeated(game.seats) && count.open.length === 0;
  return (
    <>
      {count.undecided.length > 0 && !guided && <p class="small muted">{t("count.undecided")}</p>}
      {count.seki.some((point) => !count.undecided.includes(point)) && (
        <p class="small muted">{t("count.seki")}</p>
      )}
      {count.protective && <p class="small muted">{t("count.protective")}</p>}
    </>
  );
}

function walkScene(game: Game, count: Count, at: number, setMode: (mode: Mode) => void): Scene {
  const steps = walkSteps(game, count);
  const step = Math.min(at, steps.length - 1);
  const isLast = step === steps.length - 1;
  const reached = steps.slice(0, step + 1);
  const shows = (color: Color, term: Term | "total"): boolean =>
    isLast || reached.some(({ adds }) => adds?.color === color && adds.term === term);
  const finish = (): void => setMode(marking);
  const { text = "", marks, trial: group } = steps[step] ?? {};
  return {
    board: { position: game.position, marks, inspect: true },
    panel: (
      <div class="game-status game-count game-walk">
        <Say icon="coach" text={text} />
        {group && game.help && isSeated(game.seats) ? (
          <Button
            icon="question"
            onClick={() => setMode({ name: "trial", group, from: { name: "walk", step } })}
          >
            {t("walk.doubt")}
          </Button>
        ) : (
          <Sum settings={game.settings} count={count} shows={shows} />
        )}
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
    stonesOf(game.position).has(group)
      ? setMode({ name: "trial", group, from: marking })
      : toastRefusal(t("error.no_stone"));
  return {
    board: {
      position: game.position,
      marks: { dead: count.dead, highlights: { info: count.dead } },
      onPoint,
    },
    panel: <Say icon="question" text={t("trial.choose")} />,
    controls: <Button onClick={() => setMode(marking)}>{t("common.cancel")}</Button>,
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
  // With something left to play for, going back to it is the thing to do.
  // The keys keep a press that was meant for Accept from landing on Resume.
  const advised = count && isUnfinished(count) ? "resume" : "accept";
  const decide = (type: "resume" | "accept", icon: IconName): JSX.Element => {
    const press = { icon, disabled: !game.can.includes(type), onClick: () => send({ type }) };
    return type === advised ? (
      <Button key={type} kind="primary" {...press}>
        {t(`count.${type}`)}
      </Button>
    ) : (
      <Tool key={type} label={t(`count.${type}`)} {...press} />
    );
  };
  return {
    board: { position: game.position, marks: count ? countMarks(count) : undefined, onPoint },
    panel: count ? (
      <div class="game-status game-count">
        <Guidance game={game} count={count} />
        <Sum settings={game.settings} count={count} />
        <Verdict game={game} count={count} />
        <Legend game={game} count={count} />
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
        {decide("resume", "play")}
        {game.help && (
          <Tool
            icon="question"
            label={t("trial.ask")}
            disabled={!count}
            onClick={() => setMode({ name: "choose" })}
          />
        )}
        {explain}
        {decide("accept", "check")}
      </>
    ) : (
      explain
    ),
  };
}

export function useCountingScene(game: Game, send: Send): Scene {
  const [chosen, setMode] = useState<Mode | null>(null);
  const count = game.phase === "counting" && !game.thinking ? game.count : null;
  // The coach walks through a count unasked, unless there is something to play out first.
  const opening: Mode = game.coach && count && !isUnfinished(count) ? { name: "walk", step: 0 } : marking;
  const mode = count ? (chosen ?? opening) : opening;
  useEffect(() => setMode(count ? opening : null), [count !== null]);

  const trial = useTrialScene(game, mode.name === "trial" ? mode.group : null, () =>
    setMode(mode.name === "trial" ? mode.from : marking),
  );
  if (trial) return trial;
  if (count && mode.name === "walk") return walkScene(game, count, mode.step, setMode);
  if (count && mode.name === "choose") return chooseScene(game, count, setMode);
  return markScene(game, count, send, setMode);
}
