// The page's end of Python. What comes back is the student's word, and is only ever shown as text.
import { download } from "./downloads";
import { type Answer, type Parts, type Question, slowness } from "./messages";
import { words } from "./words";

/** The build fills this in. */
declare const FRAME_HTML: string;

/** Code that catches its interruption is ended so long after it. */
const graceMs = 1500;
const noAnswer: Answer = { reply: "", output: "", isLate: true };

type Running = { frame: HTMLIFrameElement; port: MessagePort };
let running: Promise<Running> | undefined;

async function start(): Promise<Running> {
  const [script, wasm, library] = await Promise.all([
    download("script"),
    download("wasm"),
    download("library"),
  ]);
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME_HTML });
  frame.sandbox.add("allow-scripts");
  await new Promise((resolve) => document.head.append(Object.assign(frame, { onload: resolve })));
  const { port1: port, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage({ script, wasm, library } satisfies Parts, "*", [port2]);
  const word = await nextOn(port);
  if (word === "ready") return { frame, port };
  frame.remove();
  throw new Error(`${words.notStarted} ${word.failure}`);
}

// biome-ignore lint/suspicious/noExplicitAny: it comes from another origin
function nextOn(port: MessagePort): Promise<any> {
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });
}

export async function preparePython(): Promise<Running> {
  running ??= start();
  return running.catch((error: unknown) => {
    running = undefined;
    throw error;
  });
}

/** The next question starts another. */
export function endPython(): void {
  running?.then(({ frame }) => frame.remove()).catch(() => {});
  running = undefined;
}

export async function askPython(question: Question, stop: AbortSignal): Promise<Answer> {
  const { port } = await preparePython();
  stop.throwIfAborted();
  port.postMessage(question);
  const over = AbortSignal.any([stop, AbortSignal.timeout(slowness * question.limitMs + graceMs)]);
  const word = await Promise.race([
    nextOn(port),
    new Promise((resolve) => over.addEventListener("abort", resolve)),
  ]);
  if (typeof word?.reply === "string")
    return { reply: word.reply, output: String(word.output), isLate: word.isLate === true };
  endPython();
  stop.throwIfAborted();
  // Python itself has failed, as at an endless recursion in its own code, or at os._exit.
  return word?.failure ? { ...noAnswer, reply: "fault exit  ", isLate: false } : noAnswer;
}
