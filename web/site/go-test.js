#!/usr/bin/env node
// Runs a Go test under Node with the site's SQLite:
// GOOS=js GOARCH=wasm go test -exec "$PWD/web/site/go-test.js" ./internal/store
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import loadSqlite from "@sqlite.org/sqlite-wasm";
import { buildSync } from "esbuild";

const [{ text }] = buildSync({
  entryPoints: [join(import.meta.dirname, "worker/database.ts")],
  write: false,
}).outputFiles;
const { Database } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
const sqlite = await loadSqlite();
sqlite.config.warn = () => {}; // of the failures that tests cause
// Node lacks the browser's storage. SQLite's own files there are in memory, and in one folder.
const pool = {
  OpfsSAHPoolDb: class extends sqlite.oo1.DB {
    constructor(name) {
      super(`/${encodeURIComponent(name)}`);
      this.exec("PRAGMA page_size = 4096");
    }
  },
};
// With no room in memory either, the tests see the failures of a full disk.
globalThis.tengenDatabase = (name) =>
  Object.assign(new Database(sqlite, name, pool), { moveToMemory: () => false });

// Go's runner passes on the environment, and has room for little of it.
const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
process.env = {};
await import(join(goRoot, "lib/wasm/wasm_exec_node.js"));
