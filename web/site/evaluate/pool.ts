// The workers that run the network for internal/engine/remote. They share no memory, so each holds the weights.
import { type Bytes, free, type Reply, type Start } from "./messages";
import { unpack } from "./unpack";

export type EvaluatorFile = "evaluator.wasm" | "kernel.wasm" | "network.packed";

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
  /** After ready, takes up to count questions at a time. A reply is emptied when receive returns. */
  evaluate(question: Bytes, receive: (reply: Reply) => void): void;
  close(): void;
}

/** Each takes 50 MB, and few phones have more fast cores. */
const mostWorkers = 3;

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
      load("network.packed").then(unpack),
    ]);
    closing.signal.throwIfAborted();
    all.push(...Array.from({ length: count }, () => new Worker(script, { type: "module" })));
    const replies = await Promise.all(
      all.map(
        (worker) => new Promise<Reply>((receive) => ask(worker, { program, kernel, network }, receive)),
      ),
    );
    free(network);
    const failure = replies.find((reply) => typeof reply === "string");
    if (failure !== undefined) throw new Error(failure);
    idle.push(...all);
  }

  function evaluate(question: Bytes, receive: (reply: Reply) => void): void {
    const worker = idle.pop(); // the one used last has the warmest cache
    if (!worker) throw new Error("no evaluation worker is free");
    ask(worker, question, (reply) => {
      idle.push(worker);
      receive(reply);
      if (typeof reply !== "string") free(reply.buffer);
    });
  }

  function close(): void {
    closing.abort();
    for (const worker of all) worker.terminate();
  }

  const ready = start();
  ready.catch(close);
  return { count, ready, evaluate, close };
}

function ask(worker: Worker, message: Start | Bytes, receive: (reply: Reply) => void): void {
  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  worker.onerror = (event) => receive(event.message ?? "the evaluator's script did not load");
  worker.postMessage(message);
}
