import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, openGame, see, seeAt, sumOf, walls } from "./games.js";
import {
  callApi,
  checkAccessibility,
  desktop,
  openPage,
  phone,
  point,
  pressEnter,
  startServer,
} from "./harness.js";

for (const [name, device, press] of [
  ["a phone", phone, "tap"],
  ["a desktop", desktop, "click"],
]) {
  test(`two friends play a game to its count on ${name}`, async (t) => {
    const page = await openPage(t, await startServer(t), device);
    await checkAccessibility(page);
    await page.getByRole("button", { name: /^Play a friend/ })[press]();
    const boardBox = await page.getByRole("grid").boundingBox();
    for (const move of walls) {
      await point(page, move)[press]();
      await seeAt(page, move, "last move");
    }
    await checkAccessibility(page);
    for (const control of ["Pass", "Undo", "Hint", "Estimate", "Resign", "More"]) {
      const { x, y, width, height } = await button(page, control).boundingBox();
      assert.ok(
        x + width <= device.viewport.width && y + height <= device.viewport.height,
        `${control} is in reach`,
      );
    }

    await button(page, "Pass").click();
    await see(page, "Black passed");
    await button(page, "Pass").click();
    await seeAt(page, "ae", "dead");
    assert.deepEqual(await sumOf(page), { Black: [10, 35, 0, 45], White: [9, 27, 7.5, 43.5] });
    await checkAccessibility(page);

    await point(page, "ae")[press]();
    await see(page, "As marked: White wins");
    await point(page, "ae")[press]();
    await see(page, "As marked: Black wins");
    await button(page, "Accept").click();
    await page.getByRole("heading", { name: "Black wins by 1.5 points" }).waitFor();
    await page.getByRole("link", { name: "Review" }).waitFor();
    assert.deepEqual(await page.getByRole("grid").boundingBox(), boardBox, "the board never moved");
    await page.emulateMedia({ colorScheme: "dark" });
    await checkAccessibility(page);
  });
}

test("a game is played to its count by keyboard alone, and announced", async (t) => {
  const page = await openPage(t, await startServer(t));
  const heard = (text) => page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
  async function tabTo(target, key = "Tab") {
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((element) => element.contains(document.activeElement)));
      presses++
    ) {
      assert.ok(presses < 30, "Tab reaches it");
      await page.keyboard.press(key);
    }
  }
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };

  await tabTo(page.getByRole("button", { name: /^Play a friend/ }));
  await keys("Enter");
  await tabTo(page.getByRole("grid"));
  await keys("ArrowUp", "ArrowRight", "Enter");
  await heard("Black plays F6.");
  await keys("t", "4", "Enter");
  await page.getByRole("alert").getByText("There is no point T4").waitFor();
  await keys("a", "1", "Enter");
  await heard("White plays A1.");
  await pressEnter(page);
  await heard("A white stone with 2 liberties: A2 and B1.");

  await tabTo(button(page, "Pass"));
  await keys("ArrowLeft");
  await see(page, "Move 1 of 2");
  await keys("End", "Enter");
  await heard("Black passes.");
  await pressEnter(page);
  await see(page, "As marked");
  await tabTo(button(page, "Accept"));
  await keys("Enter");
  await page.getByRole("heading", { name: /wins by/ }).waitFor();
});

test("one tap starts a game against the computer, with every aid", async (t) => {
  const page = await openPage(t, await startServer(t));
  await page.getByRole("button", { name: /^Play Go/ }).click();
  await point(page, "ee").click();
  await see(page, "Your turn");
  assert.equal(await page.title(), "9×9 Go · Tengen");
  assert.ok(await page.getByRole("switch", { name: "Coach" }).isChecked());
  assert.equal(await page.locator(".stone").count(), 2);

  await button(page, "Hint").click();
  await see(page, /Try [A-J]\d/);
  await button(page, "Estimate").click();
  await see(page, /leads by about|about even/);
  await button(page, "Pass").click();
  await see(page, "It is too early to pass");
  await button(page, "Undo").click();
  await page.locator(".stone").nth(2).waitFor({ state: "detached" });

  await button(page, "More").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download as SGF").click(),
  ]);
  assert.match(await readFile(await download.path(), "utf8"), /;B\[ee\]/);
  await button(page, "Close").click();

  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await see(page, "Level 1 wins by resignation");
  await button(page, "Handicap 2").click();
  await see(page, "handicap 2 · komi 0.5");

  await page.getByRole("link", { name: "Tengen home" }).click();
  await page.getByRole("button", { name: /^Play Go.*handicap 2/ }).waitFor();
  await button(page, "Delete: Against Level 1").first().click();
  await page.getByRole("link", { name: /^Continue your game/ }).waitFor({ state: "detached" });
  assert.equal((await callApi(page, "GET", "games")).games.length, 1);
});

test("the choices reach the game, and small points need a second tap", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  await button(page, "Options: Play a friend").tap();
  await page.getByLabel("19×19").check();
  await page.getByText("Handicap, komi, rules and clock").tap();
  await page.getByLabel("Japanese").check();
  await page.getByLabel("Komi for White").fill("-3");
  await checkAccessibility(page);
  await button(page, "Start the game").tap();

  await point(page, "dd").tap();
  await point(page, "pd").tap();
  await see(page, "Tap Q16 again");
  const [{ settings, moves }] = (await callApi(page, "GET", "games")).games;
  assert.deepEqual([settings.size, settings.scoring, settings.komi, moves], [19, "territory", -3, 0]);
  await point(page, "pd").tap();
  await seeAt(page, "pd", "black stone");

  // They are kept for the next game with a friend, and leave the computer's alone.
  await page.goBack();
  await see(page, "19×19 Go, one device");
  await see(page, "9×9 against level 1");
});

test("liberties and atari are shown, and an illegal move says why", async (t) => {
  const page = await openPage(t, await startServer(t));
  await openGame(page, {}, ["ba", "ca", "ab", "db", "bc", "cc", "cb", "bb"]);
  await seeAt(page, "bb", "1 liberty");
  assert.equal(await page.locator("[data-mark=atari]").count(), 2);
  await point(page, "bc").click();
  await seeAt(page, "bd", "liberty");
  await point(page, "cb").click();
  await page.getByRole("alert").getByText("Ko:").waitFor();

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Mark groups in atari" }).click();
  await page.locator("[data-mark=atari]").first().waitFor({ state: "detached" });
  await button(page, "Close").click();
  await page.getByRole("switch", { name: "Coach" }).click();
  await see(page, "one liberty, so they were captured");
});

test("the coach walks through the count, and a dead group can be tried", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const { id } = await openGame(page, { coach: true }, [...walls, "pass"]);
  await see(page, "Time to pass. The faint stone cannot live");
  await seeAt(page, "ae", "dead");
  await button(page, "Pass").click();
  await button(page, "Not convinced? Play it out").click();
  await seeAt(page, "be", "liberty");
  await button(page, "Back to the count").click();
  for (const line of [
    "White’s faint stone is dead",
    "Black has 10",
    "that makes 35",
    "White has 9",
    "that makes 27",
    "komi of 7.5",
  ]) {
    await see(page, line);
    await button(page, "Next").click();
  }
  await see(page, "Black has 45 and White has 43.5");
  await button(page, "Done").click();

  const before = await callApi(page, "GET", `games/${id}`);
  await button(page, "Why dead?").click();
  await Promise.all([page.waitForResponse("**/trial"), point(page, "ae").tap()]);
  await seeAt(page, "ae", "highlighted");
  await point(page, "af").tap();
  await seeAt(page, "af", "white stone");
  await button(page, "Back to the count").click();
  await seeAt(page, "ae", "dead");
  assert.deepEqual(await callApi(page, "GET", `games/${id}`), before);

  await button(page, "Resume").click();
  await button(page, "Pass").waitFor();

  const withGap = walls.slice(0, -1).filter((move) => move !== "ee" && move !== "fe");
  await openGame(page, {}, [...withGap, "fe", "pass", "pass"]);
  await see(page, "open border");
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "the sum fits");
});
