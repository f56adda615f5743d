import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame, see, seeAllWords, seeAt } from "./games.js";
import { callApi, checkAccessibility, desktop, openPage, phone, point, startServer } from "./harness.js";

/** At move 11 Black plays in the corner, instead of capturing two stones at D3. */
const moves = "cc dc db dd cd ee ec fd ed fc aa eb ce fb".split(" ");
const record = `(;SZ[7]KM[7.5]PB[Heron]PW[Crane]${moves.map((at, i) => `;${"BW"[i % 2]}[${at}]`).join("")})`;

test("a record's moves are guessed, and the score outlives a reload", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/study");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(record) });
  await page.getByRole("link", { name: "Guess the move" }).tap();
  await page.getByRole("radio", { name: "Heron" }).waitFor();
  await page.getByRole("slider", { name: "Begin at move" }).fill("7");
  await button(page, "Next move").tap();
  await see(page, "Begin at move 9");
  await checkAccessibility(page);
  await button(page, "Start").tap();

  await see(page, "Move 9: where should Black play?");
  await button(page, "Show the move").tap();
  await seeAt(page, "fc", "white");
  await point(page, "ag").tap();
  await see(page, /Your A1 gives up about .* The stones at D5 .* D3, in the green circle, is better/);
  await seeAllWords(page);
  await checkAccessibility(page);
  await button(page, "Continue").tap();
  await see(page, "Move 13: where should Black play?");

  await page.reload();
  await see(page, "Your A1 gives up about");
  await button(page, "Score").tap();
  await button(page, /^Move 11 · about/).tap();
  await see(page, "At move 11 you guessed A1, at the cross.");
  await page.goBack();
  await point(page, "ce").tap();
  await see(page, "Yes! C3 is the move from the game.");
  await button(page, "See your score").tap();
  await page.getByRole("heading", { name: /^\d of 6 stars$/ }).waitFor();
  assert.match(await page.locator(".guess-figures").textContent(), /The same as in the game1 of 2/);
  await checkAccessibility(page);

  await button(page, "Start again").tap();
  await page.getByRole("radio", { name: "Crane" }).check();
  await button(page, "Start").tap();
  await see(page, "Move 2: where should White play?");
  const [id] = page.url().match(/(?<=guess\/)\w+/);
  await callApi(page, "POST", `games/${id}/guesses`, { number: 2, skip: true });
  await point(page, "ee").tap();
  await page.getByText("You went on in another tab.").waitFor();
  await see(page, "Move 4: where should White play?");
});

test("a finished game is offered for guessing, and one in progress is not", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const game = await openGame(page, { settings: { size: 7 } }, moves.slice(0, 4));
  await page.goto(new URL(`#/guess/${game.id}`, page.url()).href);
  await see(page, "Finish this game first");
  await page.getByRole("link", { name: "Puzzles", exact: true }).tap();
  await page.getByRole("link", { name: /^Guess the move/ }).tap();
  await see(page, "or finish a game of Go first");
  await callApi(page, "POST", `games/${game.id}/commands`, { type: "resign", expect: game.version });
  await page.getByRole("link", { name: /^With a friend/ }).tap();
  await button(page, "Start").waitFor();
});

test("a refutation on a large board is shown close up on a phone, and whole on a desktop", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const inAtari = "(;SZ[19]BR[9p]AB[ee:ie][kd:kf][pd][pp]AW[de][ed:id][ef:if]PL[B];B[je];W[dp])";
  const [{ id }] = (await callApi(page, "POST", "studies/import", inAtari)).studies;
  await page.goto(new URL(`#/guess/${id}`, page.url()).href);
  await button(page, "Start").tap();
  await see(page, "where should Black play?");
  await point(page, "ja").press("Enter");
  await see(page, "K15, in the green circle, is better.");
  await seeAllWords(page);
  assert.ok((await page.locator("[data-point]").count()) <= 13 * 13);
  await page.setViewportSize(desktop.viewport);
  await point(page, "ss").waitFor();
});
