// Runs the real binary and drives its page in Chromium.
// TENGEN_BIN names the binary (else one is built); TENGEN_CHROMIUM names the browser (else "chromium" on PATH).
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

const scratch = mkdtempSync(join(tmpdir(), "tengen-test-"));
let binary = process.env.TENGEN_BIN;
let browser;

after(async () => {
  await (await browser)?.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** The path of the tengen binary. */
export function tengen() {
  if (!binary) {
    binary = join(scratch, "tengen");
    execFileSync("go", ["build", "-o", binary, "./cmd/tengen"], { cwd: join(import.meta.dirname, "../..") });
  }
  return binary;
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.TENGEN_CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "Chromium is not on PATH: install it, or name it in TENGEN_CHROMIUM");
  return found;
}

/** Starts a server on an empty data folder for the length of test t. After stop(), start() brings it back at the same address. */
export async function startServer(t, flags = []) {
  const data = mkdtempSync(join(scratch, "data-"));
  let child;
  const server = {
    link: "",
    async start() {
      const addr = server.link ? new URL(server.link).host : "127.0.0.1:0";
      child = spawn(tengen(), ["serve", "--addr", addr, "--no-browser", "--data", data, ...flags]);
      let messages = "";
      child.stderr.on("data", (chunk) => {
        messages += chunk;
      });
      const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
      assert.ok(value, `the server did not start: ${messages}`);
      server.link = value;
    },
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  t.after(server.stop);
  await server.start();
  return server;
}

/** Opens the launch link in a fresh browser profile, then goes to a route. A script error or a breach of the content policy fails the test. */
export async function openPage(t, server, device = desktop, route = "") {
  browser ??= chromium.launch({ executablePath: findChromium() });
  const context = await (await browser).newContext({ reducedMotion: "reduce", locale: "en-GB", ...device });
  context.setDefaultTimeout(30_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    // A refused request is logged too, and tests cause those on purpose.
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
      faults.push(message.text());
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(server.link);
  if (route) await page.goto(new URL(route, page.url()).href);
  return page;
}

/** The board's cell for a point such as "dd". Its aria-label says what is there. */
export function point(page, name) {
  return page.locator(`[data-point="${name}"]`);
}

/** Presses Enter as a new press, and not as the second half of a double one. Taps and clicks wait by themselves. */
export async function pressEnter(page) {
  await page.waitForTimeout(300);
  await page.keyboard.press("Enter");
}

/** Calls the API as the page's owner, and returns the reply's JSON. */
export async function callApi(page, method, path, data) {
  const response = await page.request.fetch(new URL(`api/v1/${path}`, page.url()).href, { method, data });
  assert.ok(response.ok(), `${method} ${path}: ${await response.text()}`);
  return response.status() === 204 ? undefined : response.json();
}

/** Fails on any serious or critical finding of axe in the page as it stands. */
export async function checkAccessibility(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  assert.deepEqual(serious, []);
}
