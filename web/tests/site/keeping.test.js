// How the site keeps games: a second tab, and storage that is full or refused.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, see, seeAt } from "../games.js";
import { callApi, checkAccessibility, scratchFolder, startHost } from "../harness.js";
import { launch } from "./profile.js";
import { newGame, play, readyOffline, visit } from "./visit.js";

const goHome = (page) => page.getByRole("link", { name: "Tengen home" }).click();

test("a second tab takes over, and the first can take back", async (t) => {
  const first = await visit(t, await startHost(t));
  await newGame(first);
  await play(first, "cc");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await see(second, "Tengen is open in another tab");
  await checkAccessibility(second);
  await play(first, "gg");

  await button(second, "Use it here").click();
  await see(first, "Tengen is open in another tab");
  await seeAt(second, "gg", "white stone");
  await play(second, "cg");
  await button(first, "Use it here").click();
  await seeAt(first, "cg", "black stone");
});

test("a tab that does not let go of the files keeps them whole", async (t) => {
  const first = await visit(t, await startHost(t));
  await newGame(first);
  await play(first, "cc");
  await first.evaluate(() => {
    Worker.prototype.terminate = () => {}; // as if it were frozen
  });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "Use it here").click();
  await see(second, "That tab has not let go yet");
  await first.close();
  await seeAt(second, "cc", "black stone");
});

test("once there is something to lose, it asks for lasting storage and suggests a backup", async (t) => {
  const page = await visit(t, await startHost(t));
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.hasAsked = true;
      return false;
    };
  });
  await callApi(page, "GET", "learner");
  const id = await newGame(page);
  await goHome(page);
  await page.locator(".games li").waitFor();
  assert.equal(await button(page, "Install").count(), 0);
  await page.goto(new URL(`#/game/${id}`, page.url()).href);
  for (const name of ["cc", "gg", "cg", "gc"]) await play(page, name);
  await goHome(page);
  await see(page, "This browser may clear your games");
  assert.ok(await page.evaluate(() => window.hasAsked));
  await checkAccessibility(page);
  const [backup] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Back up" }).click(),
  ]);
  assert.match(backup.suggestedFilename(), /^backup.*\.tengen$/);
  await button(page, "Install").waitFor({ state: "detached" });
});

test("with no storage, it says so and plays on", async (t) => {
  const host = await startHost(t);
  const refusal = `navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"));`;
  host.meddle = (path, response) =>
    path.endsWith("/worker.js") &&
    response
      .writeHead(200, { "Content-Type": "text/javascript" })
      .end(refusal + readFileSync(join(host.folder, path)));
  const page = await visit(t, host, "", { serviceWorkers: "block" });
  await page.getByRole("dialog").getByText("gives Tengen no storage").waitFor();
  await button(page, "Done").click();
  await newGame(page);
  await play(page, "cc");
  await goHome(page);
  await see(page, "what you do now is lost when this page closes");
});

test("a damaged database is called so, and play goes on", async (t) => {
  const host = await startHost(t);
  const page = await visit(t, host);
  await newGame(page);
  await page.goto(`${host.link}icon.svg`);
  const spoil = async () => {
    const root = await navigator.storage.getDirectory();
    const pool = await (await root.getDirectoryHandle(".tengen")).getDirectoryHandle(".opaque");
    for await (const handle of pool.values()) {
      const file = await handle.createWritable({ keepExistingData: true });
      await file.write({ type: "write", position: 4096, data: "not a database".repeat(9) }); // past the pool's header
      await file.close();
    }
  };
  // The worker lets go of the files a moment after its page has gone.
  while (
    !(await page.evaluate(spoil).then(
      () => true,
      (error) => assert.match(error.message, /NoModification|access handle/i),
    ))
  )
    await page.waitForTimeout(100);
  await page.goto(host.link);
  await page.getByRole("dialog").getByText("is damaged").waitFor();
  await button(page, "Done").click();
  await newGame(page);
  await play(page, "cc");
});

test("with full storage, it says so and plays on, and what was saved stays", async (t) => {
  const host = await startHost(t);
  const { context, page } = await launch(scratchFolder());
  t.after(() => context.close());
  await page.goto(host.link);
  await readyOffline(page);
  const id = await newGame(page);
  await play(page, "cc");

  const cdp = await context.newCDPSession(page);
  const { origin } = new URL(host.link);
  await cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // The browser has set some room aside already.
  await callApi(page, "POST", "studies/import", `(;SZ[9]${`;C[${"x".repeat(9000)}]`.repeat(400)};B[aa])`);
  await page.getByRole("dialog").getByText("storage is full").waitFor();
  await button(page, "Done").click();
  await play(page, "gg");

  const second = await context.newPage();
  await second.goto(page.url());
  await button(second, "Use it here").click();
  await second.getByText("That tab has games that are not saved").waitFor();
  await second.close();

  await cdp.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await play(page, "cg");
  assert.equal((await callApi(page, "GET", `games/${id}`)).moves.length, 2);
  assert.equal(await page.getByRole("dialog").count(), 0);
});
