// The transport's other end: the application in a worker of this page.
import { signal } from "@preact/signals";
import { ApiError } from "../../src/api/client";
import type { Listener, Transport } from "../../src/api/transport";
import { language } from "../../src/strings";
import { toastError } from "../../src/ui";
import type { Answer, FromWorker, Reply, Status, ToWorker } from "../messages";
import { saveFile } from "./save";

/** More than any route takes, so that a larger file is refused without being read whole. */
const mostBodyBytes = 64 << 20;

export const status = signal<Status>({});

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, (answer: Answer) => void>();

export function startApplication(): void {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("status" in data) status.value = { ...status.value, ...data.status };
    else waiting.get(data.id)?.(data);
  };
  worker.onerror = () => {
    status.value = { ...status.value, hasCrashed: true };
  };
}

/** Whatever was answered has been stored, so this loses nothing. */
export function stopApplication(): void {
  worker?.terminate();
}

/** Returns a function that cancels the request. */
function send(request: ToWorker["request"], hear: (answer: Answer) => void): () => void {
  const id = ++lastId;
  waiting.set(id, (answer) => {
    if ("reply" in answer) waiting.delete(id);
    hear(answer);
  });
  worker?.postMessage({ id, request } satisfies ToWorker);
  return () => {
    if (waiting.delete(id)) worker?.postMessage({ id } satisfies ToWorker);
  };
}

async function call(path: string, { method = "GET", body, signal }: RequestInit): Promise<Reply> {
  const limited = body instanceof Blob ? body.slice(0, mostBodyBytes) : body;
  const bytes = limited ? new Uint8Array(await new Response(limited).arrayBuffer()) : undefined;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const request = { method, path, language, body: bytes, isStream: false };
    const cancel = send(request, (answer) => "reply" in answer && resolve(answer.reply));
    signal?.addEventListener("abort", () => {
      cancel();
      reject(signal.reason);
    });
  });
}

function responseOf({ status, contentType, body }: Reply): Response {
  return new Response(status === 204 ? null : body, { status, headers: { "Content-Type": contentType } });
}

function follow(path: string, listener: Listener): () => void {
  let isOpen = false;
  return send({ method: "GET", path, language, isStream: true }, (answer) => {
    if ("reply" in answer) return listener.ended(answer.reply.status !== 204);
    if (!isOpen) listener.opened();
    isOpen = true;
    listener.event(answer.event, answer.data);
  });
}

async function save(path: string): Promise<void> {
  const reply = await call(path, {});
  if (reply.status !== 200) {
    const { error } = await responseOf(reply).json();
    throw new ApiError(error.code, error.message, error.params);
  }
  saveFile(new Blob([reply.body], { type: reply.contentType }), reply.fileName);
}

export const inWorker: Transport = {
  hasServer: false,
  fetch: async (path, init) => responseOf(await call(path, init)),
  follow,
  downloadLink: (path) => ({
    href: location.href,
    download: "",
    onClick(event) {
      event.preventDefault();
      save(path).catch(toastError);
    },
  }),
};
