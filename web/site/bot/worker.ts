// Python, in a worker of the frame. A student's code can do here whatever this script can.
import { loadPyodide, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import hostScript from "../../../internal/contest/pybot/host.py";
import guestScript from "./guest.py";
import { type Answer, type Parts, type Question, slowness } from "./messages";

/** As much as Tengen keeps of a bot's output, and more for a file that is run. */
const keptOutput = { bot: 4096, script: 50_000 };
const interrupt = 2;

let output = "";
let kept = keptOutput.bot;
let deadline = Infinity;
let isLate = false;

/** Python looks at this now and then for a signal. A page that shares no memory could not send one. */
const signals = {
  get 0(): number {
    if (isLate || performance.now() < deadline) return 0;
    isLate = true;
    return interrupt;
  },
  set 0(_: number) {},
};

async function start({ wasm, library }: Parts): Promise<(question: Question) => Answer> {
  const type = { headers: { "Content-Type": "application/wasm" } };
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : library, type);
  const python = await loadPyodide({
    indexURL: "https://python.invalid/",
    packageBaseUrl: "https://python.invalid/",
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    createPyodideModule: createPyodideModule as PyodideConfig["createPyodideModule"],
    env: { PYTHONHASHSEED: "0" },
  });
  const decoder = new TextDecoder();
  function write(bytes: Uint8Array): number {
    output = (output + decoder.decode(bytes, { stream: true })).slice(-kept);
    return bytes.length;
  }
  python.setStdout({ write });
  python.setStderr({ write });
  python.setInterruptBuffer(signals as unknown as Uint8Array);
  const guest = python.toPy({});
  python.runPython(guestScript, { globals: guest, filename: "<string>" });
  const [prepare, begin, answer, run] = ["prepare", "begin", "answer", "run"].map((name) => guest.get(name));
  prepare(hostScript);

  return ({ begin: fresh, request, limitMs }) => {
    if (fresh) {
      [output, kept] = ["", fresh.asScript ? keptOutput.script : keptOutput.bot];
      begin(fresh.path, fresh.seed);
    }
    [deadline, isLate] = [performance.now() + slowness * limitMs, false];
    const reply: string = fresh?.asScript ? run(request) : answer(request);
    deadline = Infinity;
    return { reply, output, isLate };
  };
}

self.onmessage = async ({ data: parts }: MessageEvent<Parts>) => {
  const ask = await start(parts).catch(reportError);
  if (!ask) return;
  self.onmessage = ({ data }: MessageEvent<Question>) => postMessage(ask(data));
  postMessage("ready");
};
