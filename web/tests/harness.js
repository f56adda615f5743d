// Drives the page in Chromium, over the real binary or, with TENGEN_TRANSPORT=site, as the static site.
// TENGEN_BIN names the binary and TENGEN_SITE the site's folder (else they are built).
// TENGEN_CHROMIUM names the browser (else Chromium on PATH).
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { buildSite } from "../site/build.js";
import { listen, sendFile } from "../site/host.js";
import { findChromium } from "./chromium.js";
import { mirrorCalls } from "./mirror.js";

export const onSite = process.env.TENGEN_TRANSPORT === "site";
/** The options of a test of two devices or tabs, of bots, or of the server's own troubles. */
export const needsServer = { skip: onSite && "needs a server" };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

const sitePath = "/games/go/";
const scratch = mkdtempSync(join(tmpdir(), "tengen-test-"));
let binary = process.env.TENGEN_BIN;
let site = process.env.TENGEN_SITE;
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

/** The folder of the built site. */
export function siteFolder() {
  const folder = join(scratch, "site");
  site ??= buildSite(folder).then(() => folder);
  return site;
}

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  return mkdtempSync(join(scratch, "data-"));
}

/**
 * Serves the site below a path for the length of test t, as startServer does the binary.
 * A test may change the folder, and answer a request itself by returning true from meddle.
 */
export async function startHost(t) {
  let listener;
  function answer(address, response, request) {
    if (!address.startsWith(sitePath)) return response.writeHead(404).end();
    const path = address.slice(sitePath.length - 1);
    if (path.startsWith("/api/"))
      response.flushHeaders(); // see mirror.js
    else if (!host.meddle(path, response, request)) sendFile(host.folder, path, response);
  }
  const host = {
    link: "",
    folder: await siteFolder(),
    meddle: () => false,
    async start() {
      listener = await listen(host.link ? new URL(host.link).port : 0, answer);
      host.link = `http://127.0.0.1:${listener.address().port}${sitePath}`;
    },
    async stop() {
      listener.close();
      listener.closeAllConnections();
    },
  };
  t.after(host.stop);
  await host.start();
  return host;
}

/** Starts a server on an empty data folder for the length of test t. After stop(), start() brings it back at the same address. */
export async function startServer(t, flags = []) {
  if (onSite) return startHost(t);
  const data = scratchFolder();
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

/** Chromium logs a request that is refused or cut off, a service worker's too. Tests cause those on purpose. */
const failedRequest = /^(Failed to load resource|An unknown error occurred when fetching the script)/;

/** A fresh browser profile for the length of test t. A script error or a breach of the content policy fails the test. */
export async function openContext(t, device = desktop) {
  browser ??= chromium.launch({ executablePath: findChromium() });
  const context = await (await browser).newContext({ reducedMotion: "reduce", locale: "en-GB", ...device });
  context.setDefaultTimeout(onSite ? 180_000 : 30_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !failedRequest.test(message.text())) faults.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** Opens the launch link in a fresh browser profile, then goes to a route. */
export async function openPage(t, server, device = desktop, route = "") {
  // The service worker has tests of its own, and would hide requests from these.
  const context = await openContext(t, { serviceWorkers: "block", ...device });
  if (onSite) await mirrorCalls(context);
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

/** Calls the API as the page's owner, and returns the reply's text. */
export async function readApi(page, method, path, data) {
  const [ok, text] = await (page.url().includes(sitePath) ? askWorker : askServer)(page, method, path, data);
  assert.ok(ok, `${method} ${path}: ${text}`);
  return text;
}

async function askServer(page, method, path, data) {
  const response = await page.request.fetch(new URL(`api/v1/${path}`, page.url()).href, { method, data });
  return [response.ok(), await response.text()];
}

async function askWorker(page, method, path, data) {
  await page.waitForFunction(() => window.mirror ?? window.tengen);
  const body = typeof data === "string" ? data : JSON.stringify(data);
  return page.evaluate(
    async ([path, init]) => {
      const response = await (window.mirror?.call ?? window.tengen.fetch)(path, init);
      return [response.ok, await response.text()];
    },
    [path, { method, body }],
  );
}

/** As readApi, for a reply in JSON. */
export async function callApi(page, method, path, data) {
  const text = await readApi(page, method, path, data);
  return text ? JSON.parse(text) : undefined;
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
