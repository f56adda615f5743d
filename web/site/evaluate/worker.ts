// An evaluation worker: it runs cmd/tengen-evaluator, and does nothing between messages.
import { link } from "./link";
import { type Bytes, free, type Reply, type Start } from "./messages";

declare const tengenEvaluator: {
  /** Returns what is wrong with the file. */
  load(network: Uint8Array): string | null;
  answer(question: Bytes): Bytes;
};

async function start({ program, kernel, network }: Start): Promise<Reply> {
  const go = new Go();
  void go.run(await link(program, kernel, go.importObject));
  const failure = tengenEvaluator.load(new Uint8Array(network));
  free(network);
  return failure ?? new Uint8Array();
}

function answer(question: Bytes): void {
  const reply = tengenEvaluator.answer(question);
  postMessage(reply, { transfer: [reply.buffer] });
  free(question.buffer);
}

self.onmessage = async ({ data }: MessageEvent<Start | Bytes>) => {
  try {
    if (data instanceof Uint8Array) answer(data);
    else postMessage(await start(data));
  } catch (error) {
    postMessage(String(error));
  }
};
