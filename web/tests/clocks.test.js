import assert from "node:assert/strict";
import { test } from "node:test";
import { findClipping } from "./clipping.js";
import { button, openGame, see } from "./games.js";
import { checkAccessibility, openPage, phone, point, startServer } from "./harness.js";

const narrow = { ...phone, viewport: { width: 320, height: 568 } };
const clockOf = (page, name) => page.getByRole("timer", { name: `${name}’s clock` });

test("a clock is chosen in the fold, is paused, and runs out with a warning", async (t) => {
  const page = await openPage(t, await startServer(t), narrow);
  await page.getByRole("button", { name: "Options: Play Go" }).tap();
  assert.equal(await page.getByLabel(/^Clock/).isVisible(), false);
  await page.getByText("Handicap, komi, rules and clock").tap();
  await page.getByLabel(/^Clock/).selectOption("Byo-yomi");
  await page.getByLabel("Main time").selectOption("1800");
  assert.deepEqual(await page.evaluate(findClipping), []);
  await button(page, "Start the game").tap();
  await see(page, "The clocks start once both sides have moved.");
  assert.equal(await clockOf(page, "Black").textContent(), "30:00 +3×30");
  assert.deepEqual(await page.evaluate(findClipping), []);

  const clock = { system: "byoyomi", periods: 1, period: 4 };
  await openGame(page, { settings: { clock } }, ["cc"]);
  const place = await point(page, "aa").boundingBox();
  await button(page, "Pause").tap();
  await see(page, "The game is paused.");
  await page.reload();
  await see(page, "The game is paused.");
  await checkAccessibility(page);
  await page.evaluate(() => {
    window.tones = new Set();
    OscillatorNode.prototype.start = function () {
      window.tones.add(this.frequency.value);
      window.audio = this.context;
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await button(page, "Continue").first().tap();
  await see(page, "White to play");
  await point(page, "gg").press("Enter");

  await page.getByRole("heading", { name: "White wins on time" }).waitFor();
  assert.equal((await clockOf(page, "Black").textContent()).trim(), "0:00");
  assert.match(
    await page.getByRole("log").textContent(),
    /Black is in the last period.*Black has [12] second/,
  );
  const [warning, tick] = [988, 1319];
  const tones = await page.evaluate(() => [...window.tones]);
  assert.ok(tones.includes(warning) && tones.includes(tick), `it sounded ${tones} Hz`);
  assert.deepEqual(await point(page, "aa").boundingBox(), place);
  // An idle page takes no CPU.
  await page.waitForFunction(() => window.audio.state === "suspended");
});
