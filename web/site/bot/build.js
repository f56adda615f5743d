// Writes the bots' editor into a folder of its own, which `tengen --site` also serves.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { pageLoaders } from "../../bundling.js";
import { buildProgram, goSupport } from "../evaluate/build.js";
import { bundle, digest, shortName, write } from "../output.js";

const pyodideFile = (name) => readFile(fileURLToPath(import.meta.resolve(`pyodide/${name}`)));
const loader = { ".py": "text", ".svg": "copy", ".en.json": "json" };

async function largeFiles(scratch) {
  await buildProgram(join(scratch, "referee.wasm"), "./cmd/tengen-exercise");
  // Only a plain script can be a worker where there is no origin.
  const plain = {
    format: "iife",
    loader,
    external: ["node:*", "ws"],
    logOverride: { "empty-import-meta": "silent" },
  };
  const files = {
    referee: await readFile(join(scratch, "referee.wasm")),
    script: (await bundle(["site/bot/worker.ts"], {}, plain))["worker.js"],
    wasm: await pyodideFile("pyodide.asm.wasm"),
    library: await pyodideFile("python_stdlib.zip"),
  };
  const packed = Object.entries(files).map(async ([name, bytes]) => [name, await promisify(gzip)(bytes)]);
  return (await Promise.all(packed)).map(([name, bytes]) => ({
    name,
    bytes,
    path: `large/${name}-${shortName(bytes)}.bin`,
  }));
}

export async function buildEditor(folder, scratch) {
  const large = await largeFiles(scratch);
  const frame = Buffer.from(
    (await bundle(["site/bot/frame.ts"], {}, { format: "iife" }))["frame.js"],
  ).toString();
  const frameHash = `sha256-${digest(frame, "base64")}`;
  const policy = `default-src 'none'; script-src '${frameHash}' 'unsafe-eval'; worker-src blob:`;
  const constants = {
    FRAME_HTML: `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frame}</script>`,
    DOWNLOADS: Object.fromEntries(large.map(({ name, path, bytes }) => [name, { path, size: bytes.length }])),
  };
  const banner = { js: await readFile(await goSupport("wasm_exec.js"), "utf8") };
  const entries = [
    { in: "site/bot/main.tsx", out: "app" },
    { in: "src/icon.svg", out: "icon" },
  ];
  const scripts = {
    ...(await bundle(entries, constants, { banner, loader })),
    ...(await bundle(["src/strings/*.json"], {}, { outbase: "src", loader: pageLoaders })),
  };
  const version = `v-${shortName(Buffer.concat(Object.values(scripts)))}`;
  const page = (await readFile(join(import.meta.dirname, "index.html"), "utf8"))
    .replaceAll("VERSION", version)
    .replace("FRAME_HASH", frameHash);
  const files = Object.fromEntries([
    ...large.map(({ path, bytes }) => [path, bytes]),
    ...Object.entries(scripts).map(([path, bytes]) => [`${version}/${path}`, bytes]),
  ]);
  const BOT_FILES = [
    ...Object.keys(files).map((url) => ({ url, revision: null })),
    { url: "index.html", revision: shortName(page) },
  ];
  const worker = await bundle(
    [{ in: "site/worker/bot-service-worker.ts", out: "service-worker" }],
    { BOT_FILES },
    { format: "iife" },
  );
  await write(folder, { ...files, ...worker, "index.html": page });
}
