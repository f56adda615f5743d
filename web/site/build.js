// Writes the static site. docs/internals/site.md describes its layout.
import { execFile } from "node:child_process";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { pageLoaders } from "../bundling.js";
import { buildEditor } from "./bot/build.js";
import { buildEvaluator, buildProgram, goSupport } from "./evaluate/build.js";
import { bundle, digest, shortName, write } from "./output.js";

const here = import.meta.dirname;

/** The contents of the large files, by the names that files.ts has for them. */
async function readLargeFiles(scratch) {
  const sqliteScript = {
    stdin: { contents: 'export { default } from "@sqlite.org/sqlite-wasm"', resolveDir: here },
  };
  const files = {
    application: await readFile(join(scratch, "application.wasm")),
    sqlite: await readFile(fileURLToPath(import.meta.resolve("@sqlite.org/sqlite-wasm/sqlite3.wasm"))),
    sqliteScript: (await bundle(undefined, {}, sqliteScript))["stdin.js"],
  };
  for (const name of ["evaluator.wasm", "kernel.wasm", "network.packed"]) {
    files[name] = await readFile(join(scratch, name));
  }
  return files;
}

/** A plain host compresses nothing. The paths do not end in ".gz", which some hosts have a browser unpack. */
async function writeLargeFiles(folder, files) {
  const entries = Object.entries(files).map(async ([name, plain]) => {
    const type = name === "sqliteScript" ? "text/javascript" : "application/wasm";
    const inside = name.endsWith(".packed") ? undefined : type;
    const bytes = inside ? await promisify(gzip)(plain, { level: 9 }) : plain;
    const path = `large/${name.split(".")[0]}-${shortName(bytes)}.bin`;
    await write(folder, { [path]: bytes });
    return [name, { path, size: bytes.length, sha256: digest(bytes, "base64"), inside }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** What keeps its address from one version to the next, and has no bearing on the others. */
async function publicFiles() {
  const files = { "icon.svg": await readFile(join(here, "../src/icon.svg")) };
  for (const name of await readdir(join(here, "public"))) {
    files[name] = await readFile(join(here, "public", name));
  }
  for (const paper of ["a4", "letter"]) {
    const command = ["run", "./cmd/tengen", "atari", "sheet", `--paper=${paper}`, "--out=-"];
    const options = { cwd: join(here, "../.."), encoding: "buffer" };
    files[`atari-go-${paper}.pdf`] = (await promisify(execFile)("go", command, options)).stdout;
  }
  return files;
}

/** Adds a version to the folder, and takes no earlier one away: a visitor may be in the middle of it. */
export async function buildSite(folder) {
  const scratch = await mkdtemp(join(tmpdir(), "tengen-site-"));
  const [unversioned] = await Promise.all([
    publicFiles(),
    buildEvaluator(scratch),
    buildProgram(join(scratch, "application.wasm"), "./cmd/tengen-wasm"),
  ]);
  const LARGE_FILES = await writeLargeFiles(folder, await readLargeFiles(scratch));
  const evaluator = await readFile(join(scratch, "evaluator.js"));
  // bench.html finds its files beside itself, and is no part of a visit.
  await cp(scratch, folder, { recursive: true, filter: (path) => !path.endsWith("application.wasm") });
  await buildEditor(join(folder, "bot"), scratch);
  await rm(scratch, { recursive: true });

  const banner = { js: await readFile(await goSupport("wasm_exec.js"), "utf8") };
  const scripts = {
    ...(await bundle([{ in: "site/page/main.tsx", out: "app" }], {})),
    ...(await bundle(["src/strings/*.json"], {}, { outbase: "src", loader: pageLoaders })),
    ...(await bundle([{ in: "site/worker/main.ts", out: "worker" }], { LARGE_FILES }, { banner })),
    "evaluator.js": evaluator,
    "page.html": await readFile(join(here, "index.html")),
  };
  const version = `v-${shortName(Buffer.concat(Object.values(scripts)))}`;
  const page = Buffer.from(String(scripts["page.html"]).replaceAll("VERSION", version));
  const versioned = Object.fromEntries(
    Object.entries({ ...scripts, "page.html": page }).map(([path, bytes]) => [`${version}/${path}`, bytes]),
  );

  const SMALL_FILES = [
    // Some hosts add to every page that they serve, so that one has no checksum.
    ...Object.entries(versioned).map(([url, bytes]) => ({
      url,
      revision: null,
      integrity: url.endsWith(".html") ? undefined : `sha256-${digest(bytes, "base64")}`,
    })),
    ...Object.entries(unversioned).map(([url, bytes]) => ({ url, revision: shortName(bytes) })),
  ];
  const constants = { LARGE_FILES, SMALL_FILES, PAGE: `${version}/page.html` };
  const serviceWorker = await bundle(["site/worker/service-worker.ts"], constants, { format: "iife" });
  await write(folder, { ...unversioned, ...versioned, ...serviceWorker, "index.html": page });
}
