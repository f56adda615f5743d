// Builds the evaluation worker, its files and bench.html.
import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = join(import.meta.dirname, "../../..");

async function go(args, env = {}) {
  const options = { cwd: root, env: { ...process.env, GOOS: "", GOARCH: "", ...env } };
  return (await promisify(execFile)("go", args, options)).stdout.trim();
}

/** The path of a file of Go's support for WebAssembly. */
export async function goSupport(name) {
  return join(await go(["env", "GOROOT"]), "lib/wasm", name);
}

export function buildKernel(file) {
  return go(["run", "-C", "internal/engine/kernel/gen", ".", "-module", resolve(file)]);
}

export function buildProgram(file, ...what) {
  return go(["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", resolve(file), ...what], {
    GOOS: "js",
    GOARCH: "wasm",
  });
}

/**
 * Writes every fourth byte, then those after them, and so on; unpack.ts undoes it.
 * The bytes of a weight differ in kind, and apart they compress a quarter better.
 */
async function packNetwork(file) {
  const plain = gunzipSync(await readFile(join(root, "internal/engine/network/tengen-b7c192.bin.gz")));
  const sorted = new Uint8Array(plain.length);
  for (let first = 0, to = 0; first < 4; first++) {
    for (let from = first; from < plain.length; from += 4) sorted[to++] = plain[from];
  }
  await writeFile(file, gzipSync(sorted, { strategy: constants.Z_RLE }));
}

export async function buildEvaluator(folder) {
  await mkdir(folder, { recursive: true });
  await Promise.all([
    buildKernel(join(folder, "kernel.wasm")),
    buildProgram(join(folder, "evaluator.wasm"), "-tags=simd128", "./cmd/tengen-evaluator"),
    buildProgram(join(folder, "bench.wasm"), "./tools/sitebench"),
    packNetwork(join(folder, "network.packed")),
    build({
      absWorkingDir: import.meta.dirname,
      entryPoints: [{ in: "worker.ts", out: "evaluator" }, "bench.ts", "bench.html"],
      outdir: resolve(folder),
      loader: { ".html": "copy" },
      banner: { js: await readFile(await goSupport("wasm_exec.js"), "utf8") },
      bundle: true,
      minify: true,
      charset: "utf8",
      format: "esm",
      target: "es2022",
      logLevel: "warning",
    }),
  ]);
}
