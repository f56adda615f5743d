// What the pool and a worker say to each other. A worker replies to each message before it is sent the next.

/** The first message. Its reply is empty. */
export interface Start {
  program: WebAssembly.Module;
  kernel: WebAssembly.Module;
  network: ArrayBuffer;
}

/** A question or an answer, which only Go reads. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** A string says what went wrong. */
export type Reply = Bytes | string;

/** Go holds on to what it has seen until its own collector runs, and by then these would add up to 150 MB. */
export function free(buffer: ArrayBuffer): void {
  buffer.transfer(0);
}
