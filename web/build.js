// Bundles src into dist. The output depends on the sources alone, so CI can tell when it is stale.
import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [{ in: "src/main.tsx", out: "app" }, "src/index.html", "src/icon.svg", "src/strings/*.json"],
  outdir: "dist",
  loader: { ".html": "copy", ".svg": "copy", ".json": "copy" },
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["es2022", "chrome123", "firefox125", "safari17.5"],
  logLevel: "warning",
});
