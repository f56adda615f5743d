// What the page and its Python exchange, by way of the frame.

/** What Python is made of. The frame may fetch nothing, so the page hands it all in. */
export type Parts = { script: ArrayBuffer; wasm: ArrayBuffer; library: ArrayBuffer };

export type Question = {
  /** Ends any conversation, and begins another. With asScript, the request is a file to run. */
  begin?: { path: string; seed: string; asScript?: boolean } | null;
  /** A line of host.py's input. */
  request: string;
  limitMs: number;
};

export type Answer = {
  reply: string;
  /** The end of what was printed since the conversation began. */
  output: string;
  isLate: boolean;
};

/** Python runs about this much slower here, so it gets that much longer. */
export const slowness = 3;
