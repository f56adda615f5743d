import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "./games.js";
import {
  callApi,
  checkAccessibility,
  desktop,
  needsServer,
  openPage,
  phone,
  point,
  startServer,
} from "./harness.js";

const phase = (page, name) => page.locator(`.task[data-phase="${name}"]`).waitFor();

/** Does something that sets a puzzle, and returns the puzzle once it can be answered. */
async function set(page, action) {
  const [response] = await Promise.all([page.waitForResponse("**/puzzles/next"), action()]);
  await phase(page, "asking");
  return response.json();
}

/** Asks for answers as someone else, so that the player is not counted as helped. */
async function friendOf(t, page) {
  const friend = await openPage(t, { link: new URL(".", page.url()).href });
  return (puzzle, moves) => callApi(friend, "POST", `puzzles/${puzzle.id}/solution`, { moves });
}

async function solve(page, puzzle, ask) {
  let reply = { verdict: "more", moves: [] };
  while (reply.verdict === "more") {
    const { next } = await ask(puzzle, reply.moves);
    await phase(page, "asking");
    const [response] = await Promise.all([page.waitForResponse("**/answer"), point(page, next).tap()]);
    reply = await response.json();
    if (reply.verdict === "more") {
      await page.locator(`[data-point="${reply.moves.at(-1)}"][aria-label*="last" i]`).waitFor();
    }
  }
  await phase(page, "right");
  await page.locator(".puzzle-up").waitFor();
}

test("a puzzle is solved by touch, and the progress is kept", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, phone, "#/puzzles");
  const ask = await friendOf(t, page);
  await page.getByRole("link", { name: "Start solving" }).waitFor();
  await checkAccessibility(page);
  const puzzle = await set(page, () => page.getByRole("link", { name: /Ladder and chase/ }).tap());
  await checkAccessibility(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await solve(page, puzzle, ask);
  const second = await set(page, () => button(page, "Next puzzle").tap());
  assert.notEqual(second.id.split("-")[0], puzzle.id.split("-")[0]);

  await server.stop();
  await server.start();
  await button(page, "All puzzles").tap();
  await page.locator(".puzzle-start", { hasText: "1 solved" }).waitFor();
  await page.locator(".puzzle-theme", { hasText: /Ladder and chase\s*1 of/ }).waitFor();
});

test("a wrong answer is refuted on the board, and the right one can be shown", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/puzzles");
  const ask = await friendOf(t, page);
  const puzzle = await set(page, () => page.getByRole("link", { name: /^Escape/ }).click());
  const { next } = await ask(puzzle, []);
  const { chains, forbidden } = puzzle.position;
  const distance = (p) =>
    Math.hypot(p.charCodeAt(0) - next.charCodeAt(0), p.charCodeAt(1) - next.charCodeAt(1));
  const [farthest] = chains
    .flatMap(({ liberties }) => liberties)
    .filter((p) => !forbidden.some((ban) => ban.point === p))
    .sort((p, q) => distance(q) - distance(p));

  await point(page, farthest).click();
  await phase(page, "refuted");
  await page.locator(".puzzle-down").waitFor();
  await page.locator(".task-feedback", { hasText: /still captures you|only gives a ko/ }).waitFor();
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await page.locator(".task-feedback", { hasText: "gains enough liberties" }).waitFor();
  await button(page, "Show me").click();
  await phase(page, "shown");
  assert.equal((await callApi(page, "GET", "puzzles")).solved, 0);
});

test("puzzles open in two tabs both count, and each shows its own gain", needsServer, async (t) => {
  const first = await openPage(t, await startServer(t), phone, "#/puzzles");
  const second = await first.context().newPage();
  const ask = await friendOf(t, first);
  const open = (page, theme) => set(page, () => page.goto(new URL(`#/puzzles/${theme}`, first.url()).href));
  const puzzles = [await open(first, "capture"), await open(second, "rescue")];
  let { rating } = await callApi(first, "GET", "puzzles");
  for (const [n, page] of [first, second].entries()) {
    await page.bringToFront();
    await solve(page, puzzles[n], ask);
    rating += Number(await page.locator(".puzzle-up").textContent());
  }
  const standing = await callApi(first, "GET", "puzzles");
  assert.deepEqual([standing.solved, standing.rating], [2, rating]);
});

test("a fight on 19×19 is zoomed, and needs no second tap on a small phone", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/puzzles");
  const ask = await friendOf(t, page);
  let puzzle = await set(page, () => page.getByRole("link", { name: /^Kill/ }).tap());
  while (puzzle.position.width !== 19) {
    await solve(page, puzzle, ask);
    puzzle = await set(page, () => button(page, "Next puzzle").tap());
  }
  assert.ok((await page.locator("[data-point]").count()) <= 100);
  await page.locator(".task-header", { hasText: /\d+ kyu puzzle/ }).waitFor();
  await solve(page, puzzle, ask);
});
