import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findClipping } from "./clipping.js";
import { button, openGame, see, seeAt } from "./games.js";
import { checkAccessibility, needsServer, openPage, phone, point, startServer } from "./harness.js";

test("Atari Go is one tap away, and its end shows the capture and the move that lost", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  await page.getByRole("button", { name: /^Play Atari Go/ }).tap();
  await point(page, "dc").tap();
  await seeAt(page, "dc", "(3, 2), black stone");
  await see(page, "Your turn");
  assert.equal(await page.getByRole("gridcell").count(), 49);
  assert.equal(await button(page, "Pass").count(), 0);

  await page.goBack();
  await button(page, "Atari Go with a friend on this device").tap();
  await see(page, "Black to play. The first capture wins.");
  await see(page, "0 of 1 captured");
  for (const move of ["dd", "dc", "ec", "gg", "cc", "gf", "db"]) {
    await point(page, move).tap();
    await seeAt(page, move, "last move");
  }
  await see(page, "Black wins by capture");
  await see(page, /^1 captured/);
  await see(page, "After move 4 at (6, 6), White had no escape");
  await seeAt(page, "dc", "cross");
  await button(page, "Show it").click();
  await see(page, /Move \d of 7/);
  await checkAccessibility(page);
  await button(page, "Undo").click();
  await seeAt(page, "dc", "white stone, 1 liberty");
});

test("the list of moves has room for Atari Go's longer names", async (t) => {
  const page = await openPage(t, await startServer(t));
  const moves = [..."abcdef"].flatMap((row) => [`b${row}`, `f${row}`]);
  await openGame(page, { settings: { game: "atari" } }, moves);
  await page.getByRole("button", { name: /^12 .*\(5,\s5\)$/ }).waitFor();
  assert.deepEqual(await page.evaluate(findClipping), []);
});

test("two bots can be watched, and a forfeit is explained", needsServer, async (t) => {
  const bots = mkdtempSync(join(tmpdir(), "tengen-bots-"));
  t.after(() => rmSync(bots, { recursive: true }));
  writeFileSync(join(bots, "centre.py"), "def place_stone(colour, black, white):\n    return 3, 3\n");
  writeFileSync(
    join(bots, "faulty.py"),
    "def place_stone(colour, black, white):\n    raise ValueError('<b>oops')\n",
  );
  const page = await openPage(t, await startServer(t, ["--bots", bots]));
  await page.getByRole("button", { name: /^Bots/ }).click();
  await page.getByLabel("Watch").check();
  await button(page, "Watch the game").click();
  await see(page, "centre wins by forfeit");
  await button(page, "What went wrong").click();
  await see(page, "ValueError: <b>oops");
});
