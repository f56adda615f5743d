/** Returns the network's file, from what build.js made of it. The browser inflates several times faster than Go. */
export async function unpack(packed: ArrayBuffer): Promise<ArrayBuffer> {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const sorted = new Uint8Array(await new Response(stream).arrayBuffer().catch(damaged));
  const plain = new Uint8Array(sorted.length);
  for (let first = 0, from = 0; first < 4; first++) {
    for (let to = first; to < plain.length; to += 4) plain[to] = sorted[from++] ?? 0;
  }
  return plain.buffer;
}

function damaged(cause: unknown): never {
  throw new Error("the network's file is damaged", { cause }); // the browser says only "Failed to fetch"
}
