// The evaluation workers in Chromium, by way of bench.html.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildEvaluator } from "../site/evaluate/build.js";
import { openFolder, readBench } from "../site/evaluate/serve.js";

const folder = mkdtempSync(join(tmpdir(), "tengen-evaluators-"));
await buildEvaluator(folder);
const { browser, address, close } = await openFolder(folder);
after(async () => {
  await close();
  rmSync(folder, { recursive: true });
});

test("bench.html gives evaluations a second by board size and workers, and leaves no worker", async () => {
  const page = await browser.newPage();
  const rates = await readBench(page, address, { seconds: 0.05 });
  assert.deepEqual(Object.keys(rates), ["9", "19"]);
  for (const byWorkers of Object.values(rates)) {
    assert.deepEqual(Object.keys(byWorkers), ["1", "2"]);
    assert.ok(Object.values(byWorkers).every((rate) => rate > 0));
  }
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
});

test("workers that cannot start say why", async () => {
  const cutShort = readFileSync(join(folder, "network.packed")).subarray(0, 100_000);
  for (const [file, reply, reason] of [
    ["network.packed", { body: gzipSync("no network") }, /not a network|cut short/],
    ["network.packed", { body: cutShort }, /network's file is damaged/],
    ["kernel.wasm", { status: 404 }, /kernel.wasm did not load/],
    ["evaluator.js", { status: 404 }, /script did not load/],
  ]) {
    const page = await browser.newPage();
    await page.context().route(`**/${file}`, (route) => route.fulfill(reply));
    await assert.rejects(readBench(page, address, { workers: 1 }), reason);
    await page.close();
  }
});
