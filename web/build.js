// Bundles src. The output depends on the sources alone, so CI can tell when it is stale.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const options = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["es2022", "chrome123", "firefox125", "safari17.5"],
  preserveSymlinks: true, // or a part's name would depend on where node_modules really is
  logLevel: "warning",
};

// The page. What its screens share, and the screens that load late, go into parts.
const parts = join(import.meta.dirname, "dist/parts");
rmSync(parts, { recursive: true, force: true });
await build({
  ...options,
  entryPoints: [{ in: "src/main.tsx", out: "app" }, "src/index.html", "src/icon.svg", "src/strings/*.json"],
  outdir: "dist",
  loader: { ".html": "copy", ".svg": "copy", ".json": "copy", ".en.json": "json" },
  splitting: true,
  chunkNames: "parts/[hash]",
});
// app.css has the parts' styles too.
for (const file of readdirSync(parts)) if (file.endsWith(".css")) rmSync(join(parts, file));

// The replays, which each tournament's report carries within it.
await build({ ...options, entryPoints: ["src/report/replay.tsx"], outdir: "../internal/front/report/built" });
