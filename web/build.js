// Bundles src. The output depends on the sources alone, so CI can tell when it is stale.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundling, pageLoaders } from "./bundling.js";

// The page. What its screens share, and the screens that load late, go into parts.
const parts = join(import.meta.dirname, "dist/parts");
rmSync(parts, { recursive: true, force: true });
await build({
  ...bundling,
  entryPoints: [{ in: "src/main.tsx", out: "app" }, "src/index.html", "src/icon.svg", "src/strings/*.json"],
  outdir: "dist",
  loader: pageLoaders,
  splitting: true,
  chunkNames: "parts/[hash]",
});
// app.css has the parts' styles too.
for (const file of readdirSync(parts)) if (file.endsWith(".css")) rmSync(join(parts, file));

// The replays, which each tournament's report carries within it.
await build({
  ...bundling,
  entryPoints: ["src/report/replay.tsx"],
  outdir: "../internal/front/report/built",
});
