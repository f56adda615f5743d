// An evaluation worker: it runs cmd/tengen-evaluator, and does nothing between messages.
import { link } from "./link";
import type { Bytes, Reply, Start } from "./messages";

declare const tengenEvaluator: {
  /** Returns what is wrong with the file. */
  load(network: Uint8Array): string | null;
  answer(question: Bytes): Bytes;
};

async function start({ program, kernel, network }: Start): Promise<Reply> {
  const go = new Go();
  void go.run(await link(program, kernel, go.importObject));
  const failure = tengenEvaluator.load(new Uint8Array(network));
  network.transfer(0); // frees it now: a worker that makes so little garbage would keep it for long
  return failure ?? new Uint8Array();
}

self.onmessage = async ({ data }: MessageEvent<Start | Bytes>) => {
  try {
    postMessage(data instanceof Uint8Array ? tengenEvaluator.answer(data) : await start(data));
  } catch (error) {
    postMessage(String(error));
  }
};
