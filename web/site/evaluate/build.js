// Builds the evaluation worker, its files and bench.html.
import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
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

function buildProgram(file, ...what) {
  return go(["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", resolve(file), ...what], {
    GOOS: "js",
    GOARCH: "wasm",
  });
}

export async function buildEvaluator(folder) {
  await mkdir(folder, { recursive: true });
  await Promise.all([
    buildKernel(join(folder, "kernel.wasm")),
    buildProgram(join(folder, "evaluator.wasm"), "-tags=simd128", "./cmd/tengen-evaluator"),
    buildProgram(join(folder, "bench.wasm"), "./tools/sitebench"),
    copyFile(join(root, "internal/engine/network/tengen-b7c192.bin.gz"), join(folder, "network.bin.gz")),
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
