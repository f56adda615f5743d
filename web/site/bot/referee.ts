// The page's end of cmd/tengen-exercise, which has the positions, the rules and the words of `tengen atari check`.
import type { Color, Point } from "../../src/api/types";
import type { Stones } from "../../src/board";
import { download } from "./downloads";
import type { Answer, Question } from "./messages";

export type Scene = Stones & { last: Point[] };

export type Task = { fileName: string; source: string; python: { ask(question: Question): Promise<Answer> } };

type Referee = {
  check(task: Task & { say(text: string): void }): Promise<{ passed: number; verdict: string }>;
  /** The person plays the colour, and chooses [x, y] until it is a legal move. */
  play(
    task: Task & { color: Color; choose(scene: Scene): Promise<number[]> },
  ): Promise<{ outcome: string; scene: Scene }>;
};

let referee: Promise<Referee> | undefined;

export async function prepareReferee(): Promise<Referee> {
  const program = await download("referee");
  referee ??= new Promise((tengenReferee, reject) => {
    Object.assign(globalThis, { tengenReferee });
    const go = new Go();
    WebAssembly.instantiate(program, go.importObject).then(({ instance }) => go.run(instance), reject);
  });
  return referee;
}
