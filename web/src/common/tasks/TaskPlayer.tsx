import "./task.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Color, Point, Position } from "../../api/types";
import { Board, type Marks, StoneIcon, stonesOf, type View, widened } from "../../board";
import { t } from "../../strings";
import { announce, BoardLayout, Button, byKeyboard, Callout, Tool } from "../../ui";
import { usePlayback } from "./usePlayback";
import { isOver, type Task, type TaskActions, type TaskState, useTask } from "./useTask";

type Props = Task & {
  header: ComponentChildren;
  prompt: string;
  /** Shown as a stone before the prompt, where the player is not always Black. */
  side?: Color;
  /** Where it may differ from the page's. */
  promptLanguage?: string;
  /** Drawn throughout. A shape goes when its stone is captured. */
  marks?: Marks;
  /** Written on the stones until a move is made, whose line has numbers of its own. */
  askingLabels?: Record<Point, string>;
  /** It widens while a line runs out of it. */
  view?: View;
  /** "select" taps points without placing stones. "pick" plays at one of the choices, whose values are points. */
  input: "move" | "select" | "choose" | "pick";
  choices?: { value: string; label: string }[];
  canPass?: boolean;
  /** A test gives no hints. */
  noHints?: boolean;
  /** The button that leads on, shown once the task is over. */
  next: ComponentChildren;
  /** More tools for then. */
  afterwards?: ComponentChildren;
  /** Words below the prompt and the feedback. */
  children?: ComponentChildren;
};

/** The marks for a position: the task's own, and then the reply's once its line has been played. */
function marksFor(props: Props, state: TaskState, position: Position, playing: boolean): Marks {
  const stones = stonesOf(position);
  const original = stonesOf(props.start.at(-1) ?? position);
  const standing = Object.entries(props.marks?.shapes ?? {}).filter(
    ([point]) => stones.get(point) === original.get(point),
  );
  const replied = playing ? undefined : state.marks;
  const hinted = state.pointed && props.input !== "choose" && state.pointed !== "pass" ? [state.pointed] : [];
  return {
    ...props.marks,
    ...replied,
    labels: {
      // A reply's letters may be the task's own, on other points.
      ...(Object.keys(replied?.labels ?? {}).length > 0 ? {} : props.marks?.labels),
      ...(state.phase === "asking" || props.input === "choose" ? labelsSoFar(props, position) : {}),
      ...(state.phase === "asking" && !state.choice ? {} : numbered(state, position)),
      ...replied?.labels,
    },
    ...(props.input === "pick" && state.phase === "asking" && !playing && { candidates: discs(props) }),
    shapes: { ...Object.fromEntries(standing), ...replied?.shapes },
    highlights: { ...replied?.highlights, info: hinted },
  };
}

function viewFor({ view, start, input }: Props, state: TaskState, position: Position): View | undefined {
  const line = state.frames.flatMap((frame) =>
    frame.last && !start.includes(frame) ? frame.last.point : [],
  );
  const hinted = state.pointed && input !== "choose" ? [state.pointed] : [];
  const points = [...state.moves, ...line, ...hinted].filter((point) => point !== "pass");
  return view && widened(view, points, position);
}

/** A plain letter is lost on a phone's 19×19 board. */
function discs({ choices = [] }: Props): Marks["candidates"] {
  return choices.map(({ value, label }) => ({ point: value, letter: label, text: label }));
}

/** A label waits for its stone, while the moves that lead up to the task are played. */
function labelsSoFar({ askingLabels = {} }: Props, position: Position): Record<Point, string> {
  const stones = stonesOf(position);
  return Object.fromEntries(Object.entries(askingLabels).filter(([point]) => stones.has(point)));
}

/** Numbers the stones of a line, so that it can still be followed when it has stopped. */
function numbered({ frames, standing }: TaskState, position: Position): Record<Point, string> {
  const line = frames.filter((frame) => frame !== standing[0] && frame.last?.point !== "pass");
  if (line.length < 2) return {};
  const stones = stonesOf(position);
  return Object.fromEntries(
    line
      .filter(({ number }) => number <= position.number)
      .flatMap(({ last }, i) =>
        last && stones.get(last.point) === last.color ? [[last.point, `${i + 1}`]] : [],
      ),
  );
}

function Choices({
  choices = [],
  input,
  state,
  actions,
}: Pick<Props, "choices" | "input"> & Steering): JSX.Element {
  const chosen = input === "pick" && state.phase !== "asking" ? state.frames[0]?.last?.point : state.choice;
  return (
    <fieldset class="task-choices" aria-label={t("learn.task.choices")}>
      {choices.map(({ value, label }) => (
        <Button
          key={value}
          class={value === state.pointed ? "task-pointed" : value === chosen ? `task-${state.phase}` : ""}
          disabled={state.phase !== "asking" && value !== chosen}
          onClick={() => actions.answer(input === "pick" ? { point: value } : { choice: value })}
        >
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

type Steering = { state: TaskState; actions: TaskActions };

function Controls({
  canPass,
  noHints,
  next,
  afterwards,
  state,
  actions,
}: Pick<Props, "canPass" | "noHints" | "next" | "afterwards"> & Steering): JSX.Element {
  if (isOver(state)) {
    const again = t(state.phase === "shown" ? "learn.task.myTurn" : "learn.task.again");
    return (
      <>
        <Tool icon="retry" label={again} onClick={actions.restart} />
        {afterwards}
        <div class="task-onward">{next}</div>
      </>
    );
  }
  return (
    <>
      {!noHints && <Tool icon="hint" label={t("play.hint")} onClick={actions.hint} />}
      <Tool icon="eye" label={t("learn.task.show")} onClick={actions.show} />
      {state.phase === "refuted" ? (
        <div class="task-onward">
          <Button kind="primary" icon="retry" onClick={actions.takeBack}>
            {t("common.retry")}
          </Button>
        </div>
      ) : (
        canPass && (
          <div class="task-onward">
            <Button icon="pass" onClick={() => actions.answer({ point: "pass" })}>
              {t("play.pass")}
            </Button>
          </div>
        )
      )}
    </>
  );
}

/** One task on a board: the prompt, the answer played out, a hint and "show me". Give it a new key for each task. */
export function TaskPlayer(props: Props): JSX.Element | null {
  const { input, prompt } = props;
  const [state, actions] = useTask(props);
  const { position, playing } = usePlayback(state.frames);
  const root = useRef<HTMLDivElement>(null);
  const { phase, feedback } = state;

  useEffect(() => announce(prompt), [prompt]);
  // The keyboard follows the task: to the board or the choices, and then to the way on.
  useEffect(() => {
    const wanted =
      phase === "asking" ? ".task-choices button, [data-point][tabindex='0']" : ".task-onward > *";
    if (byKeyboard()) root.current?.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
  }, [phase]);

  if (!position) return null;
  const open = phase === "asking" && !playing;

  function onPoint(point: Point): void {
    const offered = input !== "pick" || props.choices?.some(({ value }) => value === point);
    if (open && offered) actions.answer({ point });
    else if (!playing) actions.takeBack();
  }

  return (
    <div
      ref={root}
      class={`task task-${input} ${phase === "asking" ? "" : "task-answered"}`}
      data-phase={playing ? "playing" : phase}
    >
      <BoardLayout
        header={props.header}
        board={
          <Board
            position={position}
            marks={marksFor(props, state, position, playing)}
            view={viewFor(props, state, position)}
            ghost={open && input === "move" ? position.toMove : null}
            inspect={input === "move" && phase !== "refuted"}
            onPoint={input === "choose" ? undefined : onPoint}
          />
        }
        controls={<Controls {...props} state={state} actions={actions} />}
      >
        <p class="task-prompt" lang={props.promptLanguage}>
          {props.side && <StoneIcon color={props.side} />} {prompt}
        </p>
        {props.choices && <Choices choices={props.choices} input={input} state={state} actions={actions} />}
        {feedback && (
          <div class="task-feedback">
            <Callout tone={feedback.tone} icon={feedback.isHint ? "hint" : undefined}>
              {feedback.text}
            </Callout>
          </div>
        )}
        {props.children}
      </BoardLayout>
    </div>
  );
}
