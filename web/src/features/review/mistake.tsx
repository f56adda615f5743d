// One mistake: what went wrong, and then a second attempt at the move.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Mistake, Position, Retry, Vertex } from "../../api/types";
import type { Scene } from "../../board";
import { colorName, type Marks, opponent, playSound, pointName, type Tone } from "../../board";
import { usePlayback } from "../../common/tasks/usePlayback";
import { t } from "../../strings";
import { Button, Icon, Say, Spinner, Tool, toastError } from "../../ui";
import { Caption } from "./Caption";
import { betterText, causeMarks, causeText, causeTitle, pointsText } from "./words";

/** Why a move is on the board: the player tried it, or asked for the answer or for what the game's move allowed. */
type Purpose = "tried" | "answer" | "played";
type Shown = Retry & { purpose: Purpose; point: Vertex };

type Props = {
  id: string;
  mistake: Mistake | undefined;
  /** The position before the mistake, once it has arrived. */
  position: Position | undefined;
  onSolved: () => void;
  onAnalyse: () => void;
  onClose: () => void;
  /** Opens the next mistake, if there is one. */
  onNext: (() => void) | undefined;
};

const noFrames: Position[] = [];

const isRight = ({ verdict }: Retry): boolean => verdict === "best" || verdict === "good";

/** The move of the game, as a crossed-out ghost. */
function playedMarks({ point, color }: Mistake): Marks {
  return point === "pass" ? {} : { ghosts: { [point]: color }, shapes: { [point]: "cross" } };
}

/** Numbers the moves of a line, as far as it has been played and they still stand. */
function lineMarks(shown: Shown, frame: Position): Marks {
  const labels: Record<string, string> = {};
  shown.frames.slice(0, shown.frames.indexOf(frame) + 1).forEach(({ last }, index) => {
    if (last && last.point !== "pass") labels[last.point] = String(index + 1);
    for (const point of last?.captured ?? []) delete labels[point];
  });
  const first = labels[shown.point] === "1" ? [shown.point] : [];
  return { labels, highlights: { [isRight(shown) ? "good" : "bad"]: first } };
}

function verdictOf(shown: Shown, mistake: Mistake, height: number): { tone: Tone; text: string } {
  const other = colorName(opponent(mistake.color));
  const points = pointsText(shown.loss);
  if (shown.purpose === "answer") {
    const text = betterText(shown.point, mistake.loss, height);
    return { tone: "info", text: shown.frames.length > 1 ? `${text} ${t("review.line")}` : text };
  }
  if (shown.purpose === "played") return { tone: "warn", text: t("review.refuted", { other }) };
  if (isRight(shown)) {
    const best = pointName(mistake.best, height);
    const praise = t(shown.verdict === "best" ? "review.try.best" : "review.try.good", { best });
    return { tone: "good", text: shown.frames.length > 1 ? `${praise} ${t("review.line")}` : praise };
  }
  if (shown.point === mistake.point) return { tone: "warn", text: t("review.try.same", { other }) };
  const opening = t(shown.verdict === "improved" ? "review.try.improved" : "review.try.bad", { points });
  const why = shown.cause ? causeText(shown, mistake.color, height) : t("review.try.reply", { other });
  return { tone: "warn", text: `${opening} ${why}` };
}

/** Takes the focus when it appears, since the button that led here is gone. */
function Heading({ mistake, height }: { mistake: Mistake; height: number }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest(".review-mistake")?.scrollIntoView({ block: "nearest" });
  }, [mistake.number]);
  const params = {
    number: mistake.number,
    point: pointName(mistake.point, height),
    points: pointsText(mistake.loss),
  };
  return (
    <div class="review-heading">
      <h2 ref={heading} tabIndex={-1}>
        {causeTitle(mistake)}
      </h2>
      <p class="small muted">{t("review.cost", params)}</p>
    </div>
  );
}

/** The scene of the open mistake; null while there is none. */
export function useMistakeScene(props: Props): Scene | null {
  const { id, mistake, position, onSolved, onAnalyse, onClose, onNext } = props;
  const [looking, setLooking] = useState(false);
  const [asked, setAsked] = useState<Vertex | null>(null);
  const [shown, setShown] = useState<Shown | null>(null);
  const playback = usePlayback(shown?.frames ?? noFrames);
  const abort = useRef(new AbortController());

  function reset(look: boolean): void {
    abort.current.abort();
    abort.current = new AbortController();
    setLooking(look);
    setAsked(null);
    setShown(null);
  }

  useEffect(() => () => reset(false), [mistake?.number]);
  if (!mistake || !position) return null;

  const { number, color, cause } = mistake;
  const { height } = position;
  const arrived = position.number === number - 1;
  const ready = arrived && looking && !shown && !asked;

  async function show(point: Vertex, purpose: Purpose): Promise<void> {
    reset(looking);
    const { signal } = abort.current;
    if (purpose === "tried") setAsked(point);
    try {
      const attempt = await api.post<Retry>(`games/${id}/review/try`, { number, point }, signal);
      setShown({ ...attempt, purpose, point });
      if (purpose === "tried" && isRight(attempt)) {
        playSound("good");
        onSolved();
      }
    } catch (error) {
      if (signal.aborted) return;
      toastError(error);
    }
    setAsked(null);
  }

  let marks: Marks = {};
  if (shown && playback.position) marks = lineMarks(shown, playback.position);
  else if (asked) marks = asked === "pass" ? {} : { ghosts: { [asked]: color } };
  else if (arrived && looking)
    marks = mistake.point === "pass" ? {} : { shapes: { [mistake.point]: "cross" } };
  else if (arrived) marks = { ...causeMarks(mistake, color), ...playedMarks(mistake) };

  const said = shown
    ? verdictOf(shown, mistake, height)
    : looking
      ? { tone: "info" as const, text: t("review.try.ask", { player: colorName(color) }) }
      : { tone: "warn" as const, text: causeText(mistake, color, height) };
  const finished = shown !== null && isRight(shown);

  return {
    board: {
      position: playback.position ?? position,
      marks,
      inspect: true,
      atari: looking || shown !== null,
      ghost: ready ? color : null,
      onPoint: (point) => void (ready && show(point, "tried")),
    },
    panel: (
      <div class="review-mistake">
        <Caption onAnalyse={onAnalyse}>
          <Heading mistake={mistake} height={height} />
        </Caption>
        <Say tone={said.tone} icon={said.tone === "good" ? "check" : "coach"} text={said.text}>
          {asked && <Spinner />}
          {!looking && !shown && (
            <button type="button" class="inline-button" onClick={() => show(mistake.point, "played")}>
              {t("review.showWhy")}
            </button>
          )}
        </Say>
        {cause?.lesson && (
          <a class="review-lesson" href={`#/learn/${cause.lesson}`}>
            <Icon name="book" /> {t("review.lesson")}
          </a>
        )}
      </div>
    ),
    controls: (
      <>
        <Tool icon="back" label={t("review.all")} onClick={onClose} />
        {finished ? (
          <Tool icon="retry" label={t("review.try")} onClick={() => reset(true)} />
        ) : (
          <Tool icon="eye" label={t("review.showBetter")} onClick={() => show(mistake.best, "answer")} />
        )}
        {finished ? (
          <Button kind="primary" onClick={onNext ?? onClose}>
            {t(onNext ? "review.next" : "common.done")}
          </Button>
        ) : looking && !shown ? (
          <Button disabled={!ready} onClick={() => show("pass", "tried")}>
            {t("play.pass")}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => reset(true)}>
            {t("review.try")}
          </Button>
        )}
      </>
    ),
  };
}
