// The workers that run the network for internal/engine/remote. They share no memory, so each holds the weights.
import type { Bytes, Reply, Start } from "./messages";

export type EvaluatorFile = "evaluator.wasm" | "kernel.wasm" | "network.bin.gz";

export interface Options {
  /** The address of evaluator.js. */
  script: URL;
  /** Is asked once for each file, and may take as long as it needs. */
  load(name: EvaluatorFile): Promise<ArrayBuffer>;
  count?: number;
}

export interface Evaluators {
  count: number;
  ready: Promise<void>;
  /** After ready, takes up to count questions at a time. */
  evaluate(question: Bytes): Promise<Bytes>;
  close(): void;
}

/** More would cost too much memory, and a phone's further cores are slow ones. */
const mostWorkers = 4;

export function startEvaluators({
  script,
  load,
  count = Math.min(navigator.hardwareConcurrency, mostWorkers),
}: Options): Evaluators {
  const all: Worker[] = [];
  const idle: Worker[] = [];
  const closing = new AbortController();

  async function start(): Promise<void> {
    const [program, kernel, network] = await Promise.all([
      load("evaluator.wasm").then(WebAssembly.compile),
      load("kernel.wasm").then(WebAssembly.compile),
      load("network.bin.gz"),
    ]);
    closing.signal.throwIfAborted();
    all.push(...Array.from({ length: count }, () => new Worker(script, { type: "module" })));
    await Promise.all(all.map((worker) => ask(worker, { program, kernel, network })));
    idle.push(...all);
  }

  async function evaluate(question: Bytes): Promise<Bytes> {
    const worker = idle.pop(); // the one used last has the warmest cache
    if (!worker) throw new Error("no evaluation worker is free");
    const answer = await ask(worker, question);
    idle.push(worker);
    return answer;
  }

  function close(): void {
    closing.abort();
    for (const worker of all) worker.terminate();
  }

  const ready = start();
  ready.catch(close);
  return { count, ready, evaluate, close };
}

function ask(worker: Worker, message: Start | Bytes): Promise<Bytes> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
    worker.onerror = (event) => reject(new Error(event.message ?? "the evaluator's script did not load"));
    worker.postMessage(message);
  });
}
