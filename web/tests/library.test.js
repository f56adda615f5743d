import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame, see } from "./games.js";
import { callApi, checkAccessibility, openPage, phone, startServer } from "./harness.js";

/** Heron has Black in each, and wins every third. */
const records = Array.from({ length: 30 }, (_, i) => {
  const day = String(i + 1).padStart(2, "0");
  return `(;SZ[5]PB[Heron]PW[Rival${day}]DT[2024-03-${day}]RE[${i % 3 ? "W+R" : "B+2.5"}];B[cc];W[bb])`;
}).join("");

test("a long list is searched, keeps its place, and has its games reviewed, deleted and put back", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const entries = page.locator(".games li");
  const seeEntries = async (count) => {
    await entries.nth(count - 1).waitFor();
    await entries.nth(count).waitFor({ state: "detached" });
  };
  await openGame(page, { settings: { size: 5 } }, ["cc"]);
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await seeEntries(1);
  assert.equal(await page.getByRole("searchbox").count(), 0);

  const file = { name: "games.sgf", mimeType: "text/plain", buffer: Buffer.from(records) };
  await page.locator("[type=file]").setInputFiles(file);
  await button(page, "Undo the import").click();
  await see(page, "Deleted 30 games.");
  await seeEntries(1);
  await button(page, "Undo").click();
  await seeEntries(25);
  assert.match(await entries.first().textContent(), /Continue · 1 move/);

  await button(page, "This is me").click();
  await see(page, "You win by 2.5 points");
  await page.getByRole("searchbox").fill("rival");
  await seeEntries(24);
  await button(page, "Show older games").click();
  const last = page.getByRole("link", { name: /Rival02/ });
  await last.scrollIntoViewIfNeeded();
  const { y } = await last.boundingBox();
  await last.click();
  await page.getByRole("grid").waitFor();
  await page.goBack();
  await last.and(page.locator(":focus")).waitFor();
  assert.ok(Math.abs((await last.boundingBox()).y - y) < 2);

  await button(page, "Filter").click();
  await page.getByLabel("Result").selectOption("I won");
  await page.getByLabel("From", { exact: true }).fill("2024-03-25");
  await seeEntries(2);
  await button(page, "Select").click();
  await button(page, "Select all").click();
  await see(page, "2 selected");
  await checkAccessibility(page);
  await button(page, "Review").click();
  await entries.filter({ hasText: "reviewed" }).nth(1).waitFor();
  await page.getByRole("link", { name: /^Review: .*Rival28/ }).click();
  await see(page, "To practise:");
  await page.goBack();

  await button(page, "Select").click();
  await page.getByRole("checkbox", { name: /Rival28/ }).check();
  await button(page, "Delete").click();
  await seeEntries(1);
  await page.reload();
  await button(page, "Undo").click();
  await seeEntries(2);
  assert.equal((await callApi(page, "GET", "library/ids")).ids.length, 31);

  // This list leaves out the game in progress, which "Select all" would take.
  await page.goto(new URL("#/guess", page.url()).href);
  await seeEntries(24);
  assert.equal(await button(page, "Select").count(), 0);
});

test("one's own records show habits, which lead to their examples and into Today", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const moves = "dd ed ec ee de ff fd ge fe gd aa fc bi ii ci hi di gi ai fi".split(" ");
  const record = (last) =>
    `(;SZ[9]PB[Heron]${[...moves, last].map((point, i) => `;${"BW"[i % 2]}[${point}]`).join("")})`;
  await callApi(page, "POST", "studies/import", ["ah", "bh", "ch"].map(record).join(""));
  await page.goto(new URL("#/habits", page.url()).href);
  await button(page, "This is me…").click();
  await page.getByRole("checkbox", { name: /Heron/ }).check();
  await button(page, "Save").click();
  await see(page, "in your last 3 games");
  const first = page.locator(".habit").first();
  const title = await first.getByRole("heading").textContent();
  assert.match(await first.locator("dl").textContent(), /^You\d+\.\d\d+ kyu\d+\.\d$/);
  await first.locator("summary").click();
  await checkAccessibility(page);
  await first.locator("li a").first().click();
  await button(page, "Why?").click();
  await page.locator(".review-mistake").waitFor();
  await page.getByRole("link", { name: "Tengen home" }).click();
  await page.getByRole("link", { name: `Work on a habit ${title}` }).waitFor();
});
