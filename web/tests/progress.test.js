import assert from "node:assert/strict";
import { test } from "node:test";
import { button, see, seeAt } from "./games.js";
import { callApi, openPage, phone, point, startServer } from "./harness.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a learner who was only shown the answer is no longer greeted as new", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  await page.getByRole("link", { name: /^New to Go/ }).tap();
  await button(page, "Show me").tap();
  await link(page, "Next").waitFor();
  await link(page, "Learn").tap();
  await link(page, "Continue learning").waitFor();
  await link(page, "Play").tap();
  await page.getByRole("link", { name: /^Continue learning/ }).waitFor();
});

test("the second hint shows the move, after a wrong try and beside an inspected stone", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/learn/atari/extend");
  await button(page, "Hint").tap();
  await see(page, "Play on its last liberty");
  await point(page, "aa").tap();
  await button(page, "Try again").tap();
  await point(page, "ee").tap();
  await button(page, "Hint").tap();
  await seeAt(page, "ef", "highlighted");
});

test("a puzzle's hints say what they cost", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/puzzles/capture");
  const { rating } = await callApi(page, "GET", "puzzles");
  await button(page, "Hint").tap();
  await see(page, "Another hint shows the move, and counts as a miss.");
  assert.equal((await callApi(page, "GET", "puzzles")).rating, rating);
  await button(page, "Hint").tap();
  await see(page, "blue ring. This puzzle will come back");
  const lost = rating - (await callApi(page, "GET", "puzzles")).rating;
  assert.equal(await page.locator(".puzzle-down").textContent(), `−${lost}`);
});

test("a learner who has done every task, and declined the games, is not sent back", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  // This rank leaves only the last stage to do.
  await callApi(page, "PUT", "me/rank", { rank: "5k" });
  const course = await callApi(page, "GET", "lessons");
  for (const lesson of course.filter(({ stage }) => stage === course.at(-1).stage)) {
    for (const { id, input } of lesson.steps.filter(({ input }) => input !== "game")) {
      const post = (action, attempt) =>
        callApi(page, "POST", `lessons/${lesson.id}/${id}/${action}`, attempt);
      for (let reply = { verdict: "more", moves: [] }; reply.verdict === "more"; ) {
        const { next } = await post("solution", { moves: reply.moves });
        reply = await post(
          "answer",
          input === "choose" ? { choice: next } : { moves: [...reply.moves, next] },
        );
      }
    }
  }
  await page.reload();
  await see(page, "You have done them all");
});
