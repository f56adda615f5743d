// The large files, which load when they are first needed.
import { signal } from "@preact/signals";
import { words } from "./words";

type Name = "referee" | "script" | "wasm" | "library";
/** The build fills this in. */
declare const DOWNLOADS: Record<Name, { path: string; size: number }>;

const total = Object.values(DOWNLOADS).reduce((sum, { size }) => sum + size, 0);
const arrived = signal<Partial<Record<Name, number>>>({});
const loading = new Map<Name, Promise<ArrayBuffer>>();

/** From 0 to 1. */
export const downloaded = (): number =>
  Object.values(arrived.value).reduce((sum, size) => sum + size, 0) / total;

async function fetchUnpacked(name: Name): Promise<ArrayBuffer> {
  const { ok, body } = await fetch(DOWNLOADS[name].path);
  if (!ok || !body) throw new Error("the file is missing");
  let size = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      size += chunk.length;
      arrived.value = { ...arrived.value, [name]: size };
      next.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** One that failed is tried again at the next call. */
export function download(name: Name): Promise<ArrayBuffer> {
  const file =
    loading.get(name) ??
    fetchUnpacked(name).catch(() => {
      loading.delete(name);
      throw new Error(words.notLoaded);
    });
  loading.set(name, file);
  return file;
}
