// Packs files, uncompressed, so that many can be sent as one set and each keep its name and charset.

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc;
}

/** The format's numbers are little-endian, of two bytes or of four. */
const short = (n: number): number[] => [n & 255, (n >>> 8) & 255];
const long = (n: number): number[] => [...short(n), ...short(n >>> 16)];
const zeros = (count: number): number[] => Array(count).fill(0);
const signature = (kind: number): number[] => [0x50, 0x4b, kind, kind + 1];
const version = short(20);
const namesInUtf8 = short(1 << 11);

/** Each read waits on another process, so this many are made at once. */
const readsAtOnce = 100;

async function* read(files: File[]): AsyncGenerator<readonly [File, Uint8Array<ArrayBuffer>]> {
  for (let from = 0; from < files.length; from += readsAtOnce) {
    const some = files.slice(from, from + readsAtOnce);
    yield* await Promise.all(
      some.map(async (file) => [file, new Uint8Array(await file.arrayBuffer())] as const),
    );
  }
}

export async function zip(files: File[], name: string): Promise<File> {
  const entries: BlobPart[] = [];
  const listing: Uint8Array<ArrayBuffer>[] = [];
  let offset = 0;
  for await (const [file, content] of read(files)) {
    const path = new TextEncoder().encode(file.name);
    const size = long(content.length);
    const facts = [
      version,
      namesInUtf8,
      zeros(6),
      long(crc32(content)),
      size,
      size,
      short(path.length),
      zeros(2),
    ].flat();
    const header = Uint8Array.from([...signature(3), ...facts, ...path]);
    entries.push(header, content);
    listing.push(
      Uint8Array.from([...signature(1), ...version, ...facts, ...zeros(10), ...long(offset), ...path]),
    );
    offset += header.length + content.length;
  }
  const count = short(files.length);
  const listed = listing.reduce((sum, { length }) => sum + length, 0);
  const end = [signature(5), zeros(4), count, count, long(listed), long(offset), zeros(2)].flat();
  return new File([...entries, ...listing, Uint8Array.from(end)], name);
}
