import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button } from "./games.js";
import { checkAccessibility, needsServer, openPage, phone, tengen } from "./harness.js";

// Black takes the corner stone that White plays first.
const scripted = `def place_stone(colour, black, white):
    return [(1, 0), (0, 0), (0, 1)][len(black | white)]
`;

test("a tournament's report replays its games, and explains a forfeit", needsServer, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tengen-class-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "ann.py"), scripted);
  writeFileSync(join(folder, "bo.py"), scripted);
  writeFileSync(join(folder, "cy.py"), "def place_stone(*_):\n    raise ValueError('<b>oops')\n");
  execFileSync(tengen(), ["atari", "tournament", ".", "--opening", "0"], { cwd: folder, stdio: "pipe" });

  const page = await openPage(t, { link: pathToFileURL(join(folder, "results/report.html")).href }, phone);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), "it scrolls sideways");
  await checkAccessibility(page);

  const replay = page.getByRole("dialog");
  await page.getByRole("link", { name: "Won as black against bo" }).tap();
  await replay.getByText("Move 3 of 3: black at (0, 1)").waitFor();
  assert.equal(await replay.locator("[data-mark=bad]").count(), 1);
  await button(page, "Previous move").tap();
  await replay.getByText("Move 2 of 3: white at (0, 0)").waitFor();
  assert.equal(await replay.locator(".stone, [data-mark=bad]").count(), 2);
  await button(page, "Play").tap();
  await replay.getByText("Move 3 of 3").waitFor();
  await replay.getByRole("link", { name: "Game 2" }).tap();
  await replay.getByText("bo won by a capture.").waitFor();
  await button(page, "Close").tap();

  await page.locator("#standings").getByRole("link", { name: "cy" }).tap();
  await page.getByRole("link", { name: "Forfeited as white against ann" }).tap();
  await replay.getByText("raise ValueError('<b>oops')").waitFor();
  await page.goBack();
  await replay.waitFor({ state: "hidden" });
});
