// One mistake. It asks for a better move first, and tells the reason when that is wanted or the move is found.
import type { JSX } from "preact";
import type { Color, Mistake, Position } from "../../api/types";
import { colorName, type Marks, opponent, pointName, stonesOf, type Tone } from "../../board";
import {
  betterText,
  causeMarks,
  causeText,
  causeTitle,
  closeUp,
  lineMarks,
  pointsText,
} from "../../common/findings";
import { usePlayback } from "../../common/tasks/usePlayback";
import { t } from "../../strings";
import { Button, Readable, Say, Spinner, Tool } from "../../ui";
import { Practice } from "./Practice";
import { Back, Onward, type ReviewScene, type Tour } from "./tour";
import { isRight, type SecondTry, type Shown, useSecondTry } from "./useSecondTry";

type Props = {
  id: string;
  /** The review's. */
  edition: string;
  own: Color | undefined;
  mistake: Mistake | undefined;
  /** The position before the mistake, once it has arrived. */
  position: Position | undefined;
  tour: Tour;
  onWonBack: () => void;
  onKeep: () => void;
};

type Said = { tone: Tone; text: string };

const noFrames: Position[] = [];

/** A line takes the place of the squares that show the loss, so the words leave those out. */
function reasonBesideLine(mistake: Mistake, height: number): string {
  return causeText({ ...mistake, lost: [] }, mistake.color, height);
}

function verdictOf(shown: Shown, mistake: Mistake, height: number): Said {
  const other = colorName(opponent(mistake.color));
  if (shown.purpose === "answer")
    return { tone: "info", text: betterText(shown.point, mistake.gain, height) };
  if (shown.purpose === "played") return { tone: "warn", text: reasonBesideLine(mistake, height) };
  if (shown.point === mistake.better || shown.verdict === "best")
    return { tone: "good", text: t("review.try.best") };
  if (isRight(shown))
    return { tone: "good", text: t("review.try.good", { best: pointName(mistake.better, height) }) };
  if (shown.point === mistake.point) return { tone: "warn", text: t("review.try.same", { other }) };
  const opening = t(shown.verdict === "improved" ? "review.try.improved" : "review.try.bad", {
    points: pointsText(shown.loss),
  });
  const why = shown.cause ? causeText(shown, mistake.color, height) : t("review.try.reply", { other });
  return { tone: "warn", text: `${opening} ${why}` };
}

function saidOf(mistake: Mistake, { shown, why }: SecondTry, height: number, isOwn: boolean): Said {
  if (shown) return verdictOf(shown, mistake, height);
  if (why) return { tone: "warn", text: causeText(mistake, mistake.color, height) };
  const ask = mistake.point === "pass" ? "review.try.ask.pass" : "review.try.ask";
  return { tone: "info", text: isOwn ? t(`${ask}.you`) : t(ask, { player: colorName(mistake.color) }) };
}

function marksOf(mistake: Mistake, { shown, waiting, why }: SecondTry, frame: Position | undefined): Marks {
  const { point, color } = mistake;
  if (shown && frame) {
    const marks = lineMarks(shown.frames, frame, isRight(shown) ? mistake : shown);
    const first = marks.labels?.[shown.point] === "1" ? [shown.point] : [];
    // "Why not" is asked of the game's move.
    const isAsked = isRight(shown) && point !== "pass" && !stonesOf(frame).has(point);
    const shapes = isAsked ? { ...marks.shapes, [point]: "cross" as const } : marks.shapes;
    return { ...marks, shapes, highlights: { [isRight(shown) ? "good" : "bad"]: first } };
  }
  if (waiting) return waiting === "pass" ? {} : { ghosts: { [waiting]: color } };
  const reason = why ? causeMarks(mistake, color) : {};
  if (point === "pass") return reason;
  return { ...reason, ghosts: why ? { [point]: color } : {}, shapes: { ...reason.shapes, [point]: "cross" } };
}

function againText(numbers: number[]): string {
  const [first, last] = [numbers[0], numbers.at(-1)];
  if (first === undefined || last === undefined) return "";
  return first === last
    ? t("review.again", { first })
    : t("review.again.often", { count: numbers.length, first, last });
}

/** How sure the reason is, where else it cost points, and how to practise it. */
function Notes({ mistake, onKeep }: { mistake: Mistake; onKeep: () => void }): JSX.Element {
  const { cause, again = [] } = mistake;
  const proven = cause?.also ? "review.proven.partly" : "review.proven";
  return (
    <>
      {(cause?.lesson || cause?.theme) && <Practice {...cause} />}
      <p class="small muted">
        {t(cause?.proven ? proven : "review.judged")} {againText(again)}{" "}
        {mistake.puzzle && t("review.puzzle.kept")}
        {mistake.clear && !mistake.puzzle && (
          <button type="button" class="inline-button" onClick={onKeep}>
            {t("review.puzzle.keep")}
          </button>
        )}
      </p>
    </>
  );
}

function Controls({
  mistake,
  second,
  tour,
}: {
  mistake: Mistake;
  second: SecondTry;
  tour: Tour;
}): JSX.Element {
  const { shown, answered, why = false, ask, show } = second;
  const answer = (
    <Tool icon="eye" label={t("review.showBetter")} onClick={() => show(mistake.better, "answer")} />
  );
  if (answered) {
    return (
      <>
        {shown && isRight(shown) ? (
          <Tool icon="retry" label={t("review.try")} onClick={() => ask(false)} />
        ) : (
          answer
        )}
        {!shown && <Tool icon="pass" label={t("play.pass")} onClick={() => show("pass", "tried")} />}
        <Onward {...tour} />
      </>
    );
  }
  return shown ? (
    <>
      {answer}
      <Button kind="primary" onClick={() => ask(why)}>
        {t("review.try")}
      </Button>
    </>
  ) : (
    <>
      {answer}
      <Tool icon="pass" label={t("play.pass")} onClick={() => show("pass", "tried")} />
      <Button disabled={why} onClick={() => ask(true)}>
        {t("review.why")}
      </Button>
    </>
  );
}

/** The scene of the open mistake; null while there is none. */
export function useMistakeScene(props: Props): ReviewScene | null {
  const { id, edition, own, mistake, position, tour, onWonBack, onKeep } = props;
  const second = useSecondTry(id, edition, mistake?.number, onWonBack);
  const { shown, waiting, why, show } = second;
  const playback = usePlayback(shown?.frames ?? noFrames);
  if (!mistake || !position) return null;

  const { number, color, point, loss } = mistake;
  const { height } = position;
  const arrived = position.number === number - 1;
  const ready = arrived && !shown && !waiting;
  const said = saidOf(mistake, second, height, color === own);
  const found = shown !== undefined && isRight(shown);
  const told = shown ? found || shown.purpose === "played" : why;
  const played = pointName(point, height);
  const follow = (
    <button type="button" class="inline-button" onClick={() => show(point, "played")}>
      {t("review.showWhy")}
    </button>
  );

  return {
    board: {
      position: playback.position ?? position,
      marks: arrived ? marksOf(mistake, second, playback.position) : {},
      view: shown && closeUp(shown.zoom, position, found ? mistake : shown, [point]),
      inspect: true,
      ghost: ready ? color : null,
      onPoint: (chosen) => ready && show(chosen, "tried"),
    },
    heading: {
      title: causeTitle(mistake),
      detail: t("review.cost", { number, point: played, points: pointsText(loss) }),
    },
    panel: (
      <Readable class="review-mistake" about={`${number} ${said.text} ${told}`}>
        <Say tone={said.tone} icon={said.tone === "good" ? "check" : "coach"} text={said.text}>
          {waiting ? <Spinner /> : why && !shown && follow}
        </Say>
        {found && (
          <p class="review-reason">
            <b>{t(point === "pass" ? "review.whyNot.pass" : "review.whyNot", { point: played })}</b>{" "}
            {reasonBesideLine(mistake, height)} {follow}
          </p>
        )}
        {told && <Notes mistake={mistake} onKeep={onKeep} />}
      </Readable>
    ),
    controls: (
      <>
        <Back {...tour} />
        <Controls mistake={mistake} second={second} tour={tour} />
      </>
    ),
  };
}
