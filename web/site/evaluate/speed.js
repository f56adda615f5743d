#!/usr/bin/env node
// Measures bench.html in Chromium beside the native binary, held to AVX2 on one thread.
// They take turns, so that a change in the machine's load falls on both.
// Usage: web/site/evaluate/speed.js [--rounds 3] [--seconds 2]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildEvaluator } from "./build.js";
import { openFolder, readBench } from "./serve.js";

const { rounds, seconds } = parseArgs({
  options: { rounds: { type: "string", default: "3" }, seconds: { type: "string", default: "2" } },
}).values;
const folder = mkdtempSync(join(tmpdir(), "tengen-speed-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const binary = join(folder, "tengen");
execFileSync("go", ["build", "-o", binary, "./cmd/tengen"], { cwd: join(import.meta.dirname, "../../..") });
await buildEvaluator(folder);

function native(size) {
  const text = execFileSync(binary, ["bench", `--sizes=${size}`, "--threads=1", `--time=${seconds}s`], {
    encoding: "utf8",
    env: { ...process.env, GODEBUG: "cpu.avx512f=off" },
  });
  return { kernel: text.match(/^kernel +(.*)/m)[1], rate: Number(text.match(/^ *\d+x\d+ +1 +(\d+)/m)[1]) };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const { browser, address, close } = await openFolder(folder);
try {
  const page = await browser.newPage();
  const table = {};
  for (const size of [9, 19]) {
    const runs = [];
    for (let round = 0; round < Number(rounds); round++) {
      runs.push({ ...native(size), ...(await readBench(page, address, { sizes: size, seconds }))[size] });
    }
    const typical = (figure) => median(runs.map(figure));
    table[`${size}×${size}`] = {
      [runs[0].kernel]: typical((run) => run.rate),
      "1 worker": typical((run) => run[1]),
      "2 workers": typical((run) => run[2]),
      "% of native": Math.round(typical((run) => (100 * run[1]) / run.rate)),
      "2 over 1": Number(typical((run) => run[2] / run[1]).toFixed(2)),
    };
  }
  console.log(`Evaluations a second in Chromium ${browser.version()}, as medians of ${rounds} rounds`);
  console.table(table);
} finally {
  await close();
}
