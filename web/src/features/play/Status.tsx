import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Game, Note, Point } from "../../api/types";
import type { Marks, Tone } from "../../board";
import { announce, Button, Callout, type IconName } from "../../ui";
import { noteText } from "./words";

/** Tells a screen reader of a text when it appears and when it changes. */
export function useAnnounced(text: string | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

type SayProps = { text: string; tone?: Tone; icon?: IconName; children?: ComponentChildren };

/** A callout that is also announced. The children follow the text. */
export function Say({ text, tone, icon, children }: SayProps): JSX.Element {
  useAnnounced(text);
  return (
    <Callout tone={tone} icon={icon}>
      {text} {children}
    </Callout>
  );
}

type Answer = [label: string, choose: () => void];

/** What the other side offers or asks, with the two answers. */
export function Question({ yes, no, ...say }: SayProps & { yes: Answer; no: Answer }): JSX.Element {
  return (
    <Say {...say}>
      <div class="row game-offer">
        <Button kind="primary" onClick={yes[1]}>
          {yes[0]}
        </Button>
        <Button onClick={no[1]}>{no[0]}</Button>
      </div>
    </Say>
  );
}

/** Notes that bring good news; the rest are warnings. */
const goodNews = new Set(["can_capture", "time_to_pass"]);

function toneOf({ code }: Note): Tone {
  return goodNews.has(code) ? "good" : "warn";
}

export function Notes({ game }: { game: Game }): JSX.Element {
  return (
    <>
      {game.notes.map((note) => {
        const text = noteText(game, note);
        return text && <Say key={text} text={text} tone={toneOf(note)} />;
      })}
    </>
  );
}

/** Rings the points that the notes speak of, each in its note's colour. Those of "time_to_pass" are dead stones. */
export function noteMarks({ notes }: Game): Marks {
  const pointsOf = (wanted: (note: Note) => boolean): Point[] =>
    notes.filter(wanted).flatMap(({ points }) => points);
  return {
    dead: pointsOf(({ code }) => code === "time_to_pass"),
    highlights: {
      good: pointsOf(({ code }) => code === "can_capture"),
      warn: pointsOf((note) => toneOf(note) === "warn"),
    },
  };
}
