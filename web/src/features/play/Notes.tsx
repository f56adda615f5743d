import type { JSX } from "preact";
import type { Game, Note, Point } from "../../api/types";
import type { Marks, Tone } from "../../board";
import { noteText } from "../../common/games/words";
import { Say } from "../../ui";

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
