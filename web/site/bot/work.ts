// Run, Check and Play. One goes on at a time, and a new one stops it.
import { signal } from "@preact/signals";
import starter from "../../../bots/starter.py";
import type { Color, Point } from "../../src/api/types";
import { pointXY } from "../../src/board";
import { stored } from "../../src/storage/stored";
import { slowness } from "./messages";
import { askPython, preparePython } from "./python";
import { prepareReferee, type Scene, type Task } from "./referee";
import { words } from "./words";

const scriptLimitMs = 3000;

export { starter };
export const [draft, setDraft] = stored("bot", { code: starter, name: "my_bot", passed: 0 });
export const fileName = (): string =>
  `${draft.value.name.replace(/\.py$/i, "").replace(/[^\p{L}\p{N}_-]+/gu, "_") || "my_bot"}.py`;

export const phase = signal<"idle" | "loading" | "working">("idle");
export const text = signal("");
export const table = signal<{ scene: Scene; color: Color; onPoint?: (point: Point) => void } | undefined>(
  undefined,
);

let current = new AbortController();

export function stop(): void {
  current.abort();
  if (phase.value !== "idle") text.value += `\n${words.stopped}`;
  phase.value = "idle";
  if (table.value) table.value = { ...table.value, onPoint: undefined };
}

async function begin(work: (task: Task, stopped: AbortSignal) => Promise<void>): Promise<void> {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  [phase.value, text.value, table.value] = ["loading", "", undefined];
  try {
    await Promise.all([preparePython(), prepareReferee()]);
    signal.throwIfAborted();
    phase.value = "working";
    dispatchEvent(new Event("python"));
    await work(
      {
        fileName: fileName(),
        source: draft.value.code,
        python: { ask: (question) => askPython(question, signal) },
      },
      signal,
    );
  } catch (error) {
    if (!signal.aborted) text.value += (error as Error).message;
  }
  if (!signal.aborted) phase.value = "idle";
}

export function run(): Promise<void> {
  return begin(async ({ fileName, source, python }) => {
    const script = { path: `/bot/${fileName}`, seed: String(Date.now()), asScript: true };
    const { output, reply, isLate } = await python.ask({
      begin: script,
      request: source,
      limitMs: scriptLimitMs,
    });
    const late = words.tooLong((slowness * scriptLimitMs) / 1000);
    const trouble = reply.startsWith("fault exit") ? words.ended : reply;
    text.value = output + trouble + (isLate ? late : "") || words.silent;
  });
}

export function check(): Promise<void> {
  return begin(async (task) => {
    const say = (line: string): void => {
      text.value += line;
    };
    const { passed, verdict } = await (await prepareReferee()).check({ ...task, say });
    text.value = `${verdict.charAt(0).toUpperCase()}${verdict.slice(1).replace(/\.?$/, ".")}\n\n${text.value}`;
    setDraft({ passed });
  });
}

export function play(color: Color): Promise<void> {
  return begin(async (task, stopped) => {
    const choose = (scene: Scene): Promise<number[]> =>
      new Promise((resolve, reject) => {
        stopped.addEventListener("abort", () => reject(stopped.reason));
        function onPoint(point: Point): void {
          table.value = { scene: { ...scene, [color]: [...scene[color], point], last: [point] }, color };
          resolve(pointXY(point));
        }
        table.value = { scene, color, onPoint };
        text.value = words.yourMove(color);
      });
    const { outcome, scene } = await (await prepareReferee()).play({ ...task, color, choose });
    table.value = { scene, color };
    text.value = outcome.charAt(0).toUpperCase() + outcome.slice(1);
  });
}
