// How the site's files are bundled, named and written.
import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { bundling } from "../bundling.js";

export const digest = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);
export const shortName = (bytes) => digest(bytes, "hex").slice(0, 12);

/** Writes contents, by their paths below the folder, in order. */
export async function write(folder, files) {
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

/** Returns the contents, by path. */
export async function bundle(entryPoints, constants, options = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, v]) => [name, JSON.stringify(v)]));
  const outdir = join(import.meta.dirname, "out");
  const { outputFiles } = await build({ ...bundling, entryPoints, define, outdir, write: false, ...options });
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [relative(outdir, path), contents]));
}
