import assert from "node:assert/strict";
import { test } from "node:test";
import { button, see } from "./games.js";
import { callApi, checkAccessibility, openPage, phone, startServer } from "./harness.js";

const link = (page, name) => page.getByRole("link", { name });
const narrow = { ...phone, viewport: { width: 320, height: 568 } };
const fits = async (page) =>
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
const shownGame = (page) => callApi(page, "GET", `games/${page.url().split("/").at(-1)}`);

/** Plays eleven moves on the first free points of a 9×9 board, and resigns. */
async function lose(page, { id }) {
  const send = (game, command) =>
    callApi(page, "POST", `games/${id}/commands`, { ...command, expect: game.version });
  for (let moves = 0; ; ) {
    const game = await callApi(page, "GET", `games/${id}`);
    if (game.thinking) continue;
    if (moves++ === 11) return send(game, { type: "resign" });
    const taken = game.moves.map(({ point }) => point);
    const points = [..."cgebh"].flatMap((y) => [..."cdefg"].map((x) => x + y));
    await send(game, { type: "move", point: points.find((point) => !taken.includes(point)) });
  }
}

test("a newcomer's first game brings a plan and a range, and says what it counted for", async (t) => {
  const page = await openPage(t, await startServer(t), narrow);
  await see(page, "9×9 against level 1");
  assert.equal(await link(page, "Your progress").count(), 0);
  await lose(page, await callApi(page, "POST", "games", { coach: true }));
  await page.getByRole("heading", { name: "Today" }).waitFor();
  await see(page, /Your estimated rank: \d+\skyu\sto\s\d+\skyu/);
  await link(page, /^Review your last game/).waitFor();
  await fits(page);
  await link(page, "Your progress").tap();
  await see(page, "Counts half: the coach");
  await see(page, "OGS, KGS and IGS");
  await see(page, "1 in the last 16 weeks");
  await fits(page);
  await checkAccessibility(page);
});

test("someone who gives a rank is offered it, until they choose otherwise", async (t) => {
  const page = await openPage(t, await startServer(t), narrow, "#/learn");
  await link(page, "Already play Go?").tap();
  await page.getByLabel("My rank").selectOption("8k");
  await button(page, "Start there").tap();
  await see(page, "12 kyu to 4 kyu");
  await page.getByRole("button", { name: "Play Go 9×9 against 8 kyu" }).waitFor();

  await button(page, "Options: Play Go").tap();
  const even = page.getByRole("switch", { name: "An even game for my rank" });
  assert.equal(await even.isChecked(), true);
  await page.getByLabel("The opponent’s rank").selectOption("3k");
  assert.equal(await even.isChecked(), false);
  await checkAccessibility(page);
  await button(page, "Start the game").tap();
  await page.getByRole("grid").waitFor();
  const { id, seats, version } = await shownGame(page);
  assert.equal(seats.white.rank, "3k");
  await callApi(page, "POST", `games/${id}/commands`, { type: "resign", expect: version });
  await see(page, "Your estimated rank: 12 kyu to 4 kyu");

  await link(page, /^Play$/).tap();
  await page.getByRole("button", { name: "Play Go 9×9 against 3 kyu" }).waitFor();
  await page.getByRole("button", { name: "An even game 9×9 against 8 kyu" }).waitFor();
});

test("a placement leads from one game to the next, against a weaker rank after a loss", async (t) => {
  const page = await openPage(t, await startServer(t), narrow, "#/progress");
  await button(page, "Find out in three short games").tap();
  await page.getByRole("grid").waitFor();
  const first = await shownGame(page);
  assert.deepEqual([first.seats.white.rank, first.coach], ["15k", false]);
  await lose(page, first);
  await see(page, "Placement: 2 games left");
  await button(page, "Next game").tap();
  await page.waitForURL((url) => !url.hash.includes(first.id));
  assert.ok(Number.parseInt((await shownGame(page)).seats.white.rank ?? "30k", 10) > 15);
});
