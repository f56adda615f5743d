// Takes the manual's pictures again from the real page: npm run build && node pictures.js
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, openGame, see } from "./tests/games.js";
import { openPage, startServer, tengen } from "./tests/harness.js";

const root = join(import.meta.dirname, "..");
const laptop = { viewport: { width: 1200, height: 750 } };

/** Level 2 loses this game to level 3. */
const moves = `de fe fd gd dg ed fc ee eb gc cb cc bc dc db bd gf fg eg ff gg gh bb cf eh fh cg bf bg af cd df
  bh ag ec dd gb hb ga ha ad be ef di ei dh he ge hc hd id ah ic hf hi ie pass ae ac pass pass`.split(/\s+/);

async function take(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(600); // for the last transition
  await page.screenshot({ path: join(root, "docs/pictures", `${name}.jpg`), quality: 70 });
}

test("a coached game, its count and its review", async (t) => {
  const page = await openPage(t, await startServer(t), laptop);
  await openGame(page, { coach: true }, moves.slice(0, 36));
  await see(page, "Atari!");
  await take(page, "game");

  await openGame(page, {}, moves);
  await see(page, "As marked");
  await take(page, "count");

  await button(page, "Accept").click();
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await page.getByRole("radio", { name: "Black" }).check({ timeout: 120_000 });
  await see(page, /moves? to learn from/);
  await take(page, "review");
});

test("a lesson", async (t) => {
  const page = await openPage(t, await startServer(t), laptop, "#/learn/ladder/first");
  await see(page, "zigzag");
  await take(page, "lesson");
});

test("a tournament's report", async (t) => {
  const out = mkdtempSync(join(tmpdir(), "tengen-pictures-"));
  t.after(() => rmSync(out, { recursive: true }));
  const flags = ["--levels", "1,2", "--title", "Class 2B", "--out", out];
  execFileSync(tengen(), ["atari", "tournament", join(root, "bots"), ...flags], { stdio: "pipe" });
  await take(await openPage(t, { link: pathToFileURL(join(out, "report.html")).href }, laptop), "report");
});
