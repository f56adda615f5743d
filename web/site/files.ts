// The large files. Each is named by its content, checked, and downloaded once for the page and the service worker.
import type { Trouble } from "./messages";

/** One that the build has compressed says what type of file is inside. */
export type LargeFile = { path: string; size: number; sha256: string; inside?: string };
type Name = "application" | "sqlite" | "sqliteScript" | "evaluator.wasm" | "kernel.wasm" | "network.packed";

/** The build fills this in. */
declare const LARGE_FILES: Record<Name, LargeFile>;
export const largeFiles = LARGE_FILES;

/** A connection that drops without a word is found by its silence. */
const longestSilenceMs = 20_000;
const longestPauseMs = 15_000;

export type OnProgress = (bytes: number, trouble?: Trouble) => void;

class Gone extends Error {}

class Download {
  private readonly bytes: Uint8Array<ArrayBuffer>;
  private length = 0;

  constructor(
    private readonly url: string,
    private readonly file: LargeFile,
    private readonly onProgress: OnProgress,
  ) {
    this.bytes = new Uint8Array(file.size);
  }

  async finish(attempts: number): Promise<ArrayBuffer> {
    for (let failures = 0; ; failures++) {
      try {
        await this.carryOn(failures > 0);
        return this.bytes.buffer;
      } catch (error) {
        if (failures + 1 >= attempts) throw error;
        this.onProgress(this.length, error instanceof Gone ? "gone" : "broken");
        await new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** failures, longestPauseMs)));
      }
    }
  }

  private async carryOn(isRetry: boolean): Promise<void> {
    const silence = new AbortController();
    let timer: number | undefined;
    const expectLife = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), longestSilenceMs);
    };
    try {
      expectLife();
      const response = await fetch(this.url, {
        headers: this.length > 0 ? { Range: `bytes=${this.length}-` } : {},
        cache: isRetry ? "reload" : "default",
        signal: silence.signal,
      });
      if (response.status === 404) throw new Gone(this.url);
      if (!response.ok || !response.body) throw new Error(`${this.url}: ${response.status}`);
      if (response.status !== 206) this.length = 0; // the host sends only whole files
      const reader = response.body.getReader();
      while (this.length < this.file.size) {
        const { value } = await reader.read();
        if (!value) break;
        expectLife();
        const wanted = value.subarray(0, this.file.size - this.length);
        this.bytes.set(wanted, this.length);
        this.length += wanted.length;
        this.onProgress(this.length);
      }
    } finally {
      clearTimeout(timer);
    }
    if (this.length < this.file.size) throw new Error(`${this.url} was cut short`);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", this.bytes));
    if (btoa(String.fromCharCode(...digest)) === this.file.sha256) return;
    this.length = 0;
    throw new Error(`${this.url} came damaged`);
  }
}

function unpack({ inside }: LargeFile, bytes: ArrayBuffer): Response {
  if (!inside) return new Response(bytes);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": inside } });
}

/** The large files of the site whose folder is root. They are kept unpacked, for a quick start. */
export class Files {
  private readonly cache: Promise<Cache>;

  constructor(private readonly root: URL) {
    this.cache = caches.open(`tengen-files-${root}`);
  }

  private urlOf(file: LargeFile): string {
    return new URL(file.path, this.root).href;
  }

  /** Tries for as long as it takes. A browser that keeps nothing downloads at every visit. */
  async load(file: LargeFile, onProgress: OnProgress): Promise<Response> {
    const cached = await this.find(file);
    if (cached) return cached;
    const bytes = await new Download(this.urlOf(file), file, onProgress).finish(Infinity);
    await this.put(file, bytes).catch(console.warn);
    return (await this.find(file)) ?? unpack(file, bytes);
  }

  /** Fails unless every file is then in the cache. */
  async keepAll(): Promise<void> {
    for (const file of Object.values(largeFiles)) {
      if (await this.find(file)) continue;
      await this.put(file, await new Download(this.urlOf(file), file, () => {}).finish(4));
    }
  }

  async hasAll(): Promise<boolean> {
    return (await Promise.all(Object.values(largeFiles).map((file) => this.find(file)))).every(Boolean);
  }

  async dropOtherVersions(): Promise<void> {
    const cache = await this.cache;
    const wanted = Object.values(largeFiles).map((file) => this.urlOf(file));
    for (const request of await cache.keys()) {
      if (!wanted.includes(request.url)) await cache.delete(request);
    }
  }

  private find(file: LargeFile): Promise<Response | undefined> {
    return this.cache.then((cache) => cache.match(this.urlOf(file))).catch(() => undefined);
  }

  private async put(file: LargeFile, bytes: ArrayBuffer): Promise<void> {
    await (await this.cache).put(this.urlOf(file), unpack(file, bytes));
  }
}
