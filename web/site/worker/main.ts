// The application's worker: it loads cmd/tengen-wasm, gives it storage and evaluators, and passes messages.
import { startEvaluators } from "../evaluate/pool";
import { Files, type LargeFile, largeFiles } from "../files";
import {
  type Download,
  type FromWorker,
  type Status,
  type ToWorker,
  type Trouble,
  writesToLose,
} from "../messages";
import type { Database } from "./database";
import { prepareStorage } from "./storage";

declare const self: DedicatedWorkerGlobalScope;

const files = new Files(new URL("..", import.meta.url));
const report = (status: Status): void => self.postMessage({ status } satisfies FromWorker);

/** Loads files under one progress bar, which moves in whole percents. */
async function loadPart<Name extends string>(
  part: Download["part"],
  wanted: Record<Name, LargeFile>,
): Promise<Record<Name, Response>> {
  const entries = Object.entries<LargeFile>(wanted);
  const total = entries.reduce((sum, [, file]) => sum + file.size, 0);
  const loaded: Record<string, Response> = {};
  let before = 0;
  let shown = "";
  for (const [name, file] of entries) {
    loaded[name] = await files.load(file, (bytes: number, trouble?: Trouble) => {
      const done = before + bytes;
      const now = `${Math.floor((100 * done) / total)} ${trouble}`;
      if (now !== shown) report({ download: { part, done, total, trouble } });
      shown = now;
    });
    before += file.size;
  }
  report({ download: undefined });
  return loaded;
}

/** Even on a slow phone, the page asks for what its screen needs within this time of an answer. */
const settlingMs = 500;
let settling: number | undefined;
let settle: () => void;
const firstScreen = new Promise<void>((resolve) => {
  settle = resolve;
});

function awaitMore(): void {
  clearTimeout(settling);
  settling = setTimeout(settle, settlingMs);
}

function post(message: FromWorker): void {
  self.postMessage(message);
  if ("reply" in message) awaitMore();
}

const early: ToWorker[] = [];
self.onmessage = ({ data }: MessageEvent<ToWorker>) => early.push(data);

async function run(): Promise<void> {
  const { application, sqlite, sqliteScript, ...thinking } = largeFiles;
  const first = await loadPart("application", { sqlite, sqliteScript, application });
  const go = new Go();
  const [{ instance }, openDatabase] = await Promise.all([
    WebAssembly.instantiateStreaming(first.application, go.importObject),
    prepareStorage(first.sqliteScript, first.sqlite, report),
  ]);

  const second = loadPart("network", thinking);
  void second.then(async () => report({ isCached: await files.hasAll() }));
  const evaluators = startEvaluators({
    script: new URL("evaluator.js", import.meta.url),
    load: async (name) => {
      await firstScreen; // starting the evaluators takes as long as the application, and every core
      return (await second)[name].arrayBuffer();
    },
  });

  let database: Database | undefined;
  Object.assign(globalThis, {
    tengenDatabase: (name: string): Database => (database = openDatabase(name)),
    tengenHost: {
      evaluators,
      post,
      serve(receive: (message: ToWorker) => void): void {
        let writes = 0;
        database?.onCommit(() => ++writes <= writesToLose && report({ writes }));
        self.onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
        awaitMore();
        // Go is still in its call to this function.
        queueMicrotask(() => early.splice(0).forEach((message) => void receive(message)));
      },
    },
  });
  await go.run(instance);
}

run()
  .catch(console.error)
  .finally(() => report({ hasCrashed: true }));
