// How the site reaches a device: downloads, going offline, and new versions.
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, see, seeAt } from "../games.js";
import { checkAccessibility, openContext, phone, point, scratchFolder, startHost } from "../harness.js";
import { newGame, play, readyOffline, visit } from "./visit.js";

const isNetwork = (path) => path.startsWith("/large/network");

test("a lesson needs no network, the downloads keep to their sizes, and then all works offline", async (t) => {
  const host = await startHost(t);
  let sent = 0;
  let sentFirst;
  let heldBack;
  host.meddle = (path, response) => {
    if (path.startsWith("/large/evaluator")) sentFirst = sent;
    response.on("finish", () => {
      sent += readFileSync(join(host.folder, path === "/" ? "index.html" : path)).length;
    });
    if (isNetwork(path)) heldBack = () => response.end(readFileSync(join(host.folder, path)));
    return isNetwork(path);
  };
  const page = await visit(t, host, "#/learn/capture/centre", phone);
  await page.locator('.task[data-phase="asking"]').waitFor();
  await point(page, "fe").tap();
  await page.locator('.task[data-phase="right"]').waitFor();
  await page.getByRole("progressbar", { name: "Loading the computer player" }).waitFor();
  await checkAccessibility(page);
  assert.ok(sentFirst < 5e6, `${sentFirst} bytes before the lesson`);
  while (!heldBack) await page.waitForTimeout(50);
  heldBack();
  await readyOffline(page);
  assert.ok(sent < 11e6, `${sent} bytes in all`);

  const cdp = await page.context().newCDPSession(page);
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  await host.stop();
  await page.goto(`${host.link}?from=a-friend`);
  await see(page, "For games between two devices");
  assert.equal(await page.getByText(/invite|other devices/i).count(), 0);
  await checkAccessibility(page);
  const sheet = await page.evaluate(async () => (await fetch("atari-go-a4.pdf")).text());
  assert.match(sheet, /^%PDF/);
  await page.getByRole("button", { name: /^Play Go/ }).tap();
  await point(page, "ee").tap();
  await page.locator('[data-point][aria-label*="white stone"]').waitFor();
});

test("a broken download carries on, and a damaged one starts again", async (t) => {
  const host = await startHost(t);
  const ranges = [];
  host.meddle = (path, response, { headers }) => {
    if (!isNetwork(path)) return false;
    const bytes = readFileSync(join(host.folder, path));
    const from = Number(headers.range?.match(/\d+/) ?? 0);
    ranges.push(from > 0);
    if (ranges.length === 1) {
      response.writeHead(200, { "Content-Length": bytes.length });
      response.write(bytes.subarray(0, 1e6), () => setTimeout(() => response.destroy(), 300));
    } else if (ranges.length === 2) {
      const range = `bytes ${from}-${bytes.length - 1}/${bytes.length}`;
      response.writeHead(206, { "Content-Range": range }).end(bytes.subarray(from).reverse());
    }
    return ranges.length < 3;
  };
  const page = await visit(t, host);
  await page.getByText("The download broke off").waitFor();
  await readyOffline(page);
  assert.deepEqual(ranges, [false, true, false]);
});

/** A copy of the site whose version has another name, and that lacks the first. */
function nextVersion(folder) {
  const next = scratchFolder();
  cpSync(folder, next, { recursive: true });
  const [old] = readFileSync(join(next, "index.html"), "utf8").match(/v-[0-9a-f]+/);
  cpSync(join(next, old), join(next, "v-next"), { recursive: true });
  rmSync(join(next, old), { recursive: true });
  for (const file of ["index.html", "service-worker.js", "v-next/page.html"]) {
    writeFileSync(join(next, file), readFileSync(join(next, file), "utf8").replaceAll(old, "v-next"));
  }
  return next;
}

test("a new version waits for the next start, and comes whole or not at all", async (t) => {
  const host = await startHost(t);
  const page = await visit(t, host);
  const isNext = async () => (await page.locator("script").getAttribute("src")).startsWith("v-next");
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    });
  await readyOffline(page);
  await newGame(page);
  await play(page, "cc");

  host.folder = nextVersion(host.folder);
  host.meddle = (path, response) => path === "/v-next/worker.js" && response.end("// cut short");
  await lookForUpdate();
  await page.reload();
  await seeAt(page, "cc", "black stone");
  assert.equal(await isNext(), false);

  const asked = [];
  host.meddle = (path) => void asked.push(path);
  while (!(await page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)))
    await lookForUpdate();
  await play(page, "gg");
  assert.equal(await page.getByText("new version").count(), 0);
  assert.equal(await isNext(), false);
  assert.deepEqual(asked.filter(isNetwork), []);

  await host.stop();
  await page.getByRole("link", { name: "Tengen home" }).click();
  await button(page, "Update").click();
  await page.locator('script[src^="v-next"]').waitFor({ state: "attached" });
  await page.locator(".games li a").click();
  await seeAt(page, "gg", "white stone");
});

test("over plain HTTP, it says what it needs", async (t) => {
  const host = await startHost(t);
  const context = await openContext(t);
  // Nothing is sent to this name: the test answers for it.
  await context.route("http://school.test/**", (route) =>
    route.fulfill({ path: join(host.folder, new URL(route.request().url()).pathname) }),
  );
  const page = await context.newPage();
  await page.goto("http://school.test/index.html");
  await see(page, "Tengen needs a secure address");
});
