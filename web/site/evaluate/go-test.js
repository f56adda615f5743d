#!/usr/bin/env node
// Runs a Go test under Node with the vector routines:
// GOOS=js GOARCH=wasm go test -tags simd128 -exec "$PWD/web/site/evaluate/go-test.js" ./internal/engine/kernel
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { transformSync } from "esbuild";
import { buildKernel, goSupport } from "./build.js";

const folder = fs.mkdtempSync(path.join(tmpdir(), "tengen-kernel-"));
await buildKernel(path.join(folder, "kernel.wasm"));
const compile = (file) => new WebAssembly.Module(fs.readFileSync(file));
const kernel = compile(path.join(folder, "kernel.wasm"));
fs.rmSync(folder, { recursive: true });

const { code } = transformSync(fs.readFileSync(path.join(import.meta.dirname, "link.ts")), { loader: "ts" });
const { link } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

Object.assign(globalThis, { fs, path }); // Go's files
await import(await goSupport("wasm_exec.js"));
const go = new Go();
go.argv = process.argv.slice(2);
go.env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("TENGEN_")));
go.exit = process.exit;
await go.run(await link(compile(go.argv[0]), kernel, go.importObject));
