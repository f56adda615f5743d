import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "./games.js";
import { callApi, openPage, phone, startServer } from "./harness.js";

test("a typed komi is kept, and one that cannot be played says so though folded away", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const komi = page.getByLabel("Komi for White");
  const fold = page.getByText("Handicap, komi, rules and clock");
  await button(page, "Options: Play a friend").tap();
  await fold.tap();
  await page.getByLabel("Japanese").check();
  await page.waitForFunction((input) => input.value === "6.5", await komi.elementHandle());

  for (const wrong of ["0.3", "151"]) {
    await komi.fill(wrong);
    await fold.tap();
    await button(page, "Start the game").tap();
    await page.getByRole("alert").getByText("Komi is a whole or half number").waitFor();
    await komi.and(page.locator(":focus")).waitFor();
  }

  await komi.fill("3");
  await page.getByLabel("Chinese").check();
  await page.getByRole("combobox", { name: "Handicap" }).selectOption("2");
  await page.getByRole("radio", { name: "Atari Go" }).check();
  await page.getByRole("radio", { name: "Go", exact: true }).check();
  assert.equal(await page.getByRole("dialog").getByRole("alert").count(), 0);
  await button(page, "Start the game").tap();
  await page.getByRole("grid").waitFor();
  const [{ settings }] = (await callApi(page, "GET", "games")).games;
  assert.deepEqual([settings.komi, settings.handicap, settings.scoring], [3, 2, "area"]);
});

test("the dialog shows the komi that the server names", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  await page.route("**/defaults", (route) => route.fulfill({ json: { komi: { area: [4.5, 0, 1.5] } } }));
  await button(page, "Options: Play Go").tap();
  await page.getByText("Handicap, komi, rules and clock").tap();
  const komi = await page.getByLabel("Komi for White").elementHandle();
  await page.waitForFunction((input) => input.value === "4.5", komi);
  await page.getByRole("combobox", { name: "Handicap" }).selectOption("2");
  await page.waitForFunction((input) => input.value === "1.5", komi);
});
