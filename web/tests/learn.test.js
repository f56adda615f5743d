import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "./games.js";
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

const link = (page, name) => page.getByRole("link", { name, exact: true });
const phase = (page, name) => page.locator(`.task[data-phase="${name}"]`).waitFor();
const feedback = (page, text) => page.locator(".task-feedback", { hasText: text }).waitFor();

async function stepsOf(page, lesson) {
  const { steps } = await callApi(page, "GET", `lessons/${lesson}`);
  return steps.map((step) => ({ ...step, key: `${lesson}/${step.id}` }));
}

/** Gives each right answer of a step through enter, which gets a point, "pass" or a choice. */
async function solve(page, step, enter) {
  await page.locator(".task-prompt", { hasText: step.text.say }).waitFor();
  let reply = { verdict: "more", moves: [] };
  while (reply.verdict === "more") {
    const { next } = await callApi(page, "POST", `lessons/${step.key}/solution`, { moves: reply.moves });
    await phase(page, "asking");
    const [response] = await Promise.all([page.waitForResponse("**/answer"), enter(next)]);
    reply = await response.json();
    await feedback(page, reply.verdict === "right" ? step.text.right : "");
  }
}

function byTouch(page, step) {
  return async (answer) => {
    if (step.choices) return page.locator(".task-choices button").nth(step.choices.indexOf(answer)).tap();
    if (answer === "pass") return button(page, "Pass").tap();
    if (step.frames[0].width > 9) await point(page, answer).tap(); // small points take a second tap
    await point(page, answer).tap();
  };
}

test("a newcomer follows the path by touch, into a coached game", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/learn");
  await link(page, "Start learning").waitFor();
  await checkAccessibility(page);
  await link(page, "Play").tap();
  await page.locator(".way-first a").tap();

  const path = [];
  for (const { id } of await callApi(page, "GET", "lessons"))
    path.push(...(await stepsOf(page, id)).filter((step) => step.path));
  const checked = new Set();
  for (const step of path.slice(0, -1)) {
    if (step.game) {
      await button(page, "Play Atari Go").tap();
      await button(page, "Resign").tap();
      await page.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
      await link(page, "Next lesson").tap();
      continue;
    }
    await solve(page, step, byTouch(page, step));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), step.key);
    if (!checked.has(step.input)) await checkAccessibility(page);
    checked.add(step.input);
    await link(page, "Next").tap();
  }

  await button(page, "Play your first game").tap();
  await page.waitForURL(/#\/game\//);
  const game = await callApi(page, "GET", `games/${page.url().split("/").at(-1)}`);
  assert.deepEqual([game.settings.size, game.seats.white.level, game.coach], [9, 1, true]);
  const learner = await callApi(page, "GET", "learner");
  assert.equal(learner.done.length, path.length);
  assert.equal(learner.continue.lesson, "connect");
});

test("a lesson is completed with the keyboard alone", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/learn/liberties");
  const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
  await phase(page, "asking");
  while ((await page.locator("[data-point]:focus").count()) === 0) await page.keyboard.press("Tab");

  for (const step of await stepsOf(page, "liberties")) {
    await solve(page, step, async (answer) => {
      if (step.choices) {
        await focused(".task-choices button");
        for (let i = 0; i < step.choices.indexOf(answer); i++) await page.keyboard.press("Tab");
      } else {
        await focused("[data-point]");
        const [x, y] = [...answer].map((letter) => letter.charCodeAt(0) - 97);
        for (const key of ["Home", "PageUp", ...Array(x).fill("ArrowRight"), ...Array(y).fill("ArrowDown")])
          await page.keyboard.press(key);
      }
      await pressEnter(page);
    });
    await focused(".task-onward a");
    await pressEnter(page);
  }
  await page.getByRole("heading", { name: "Capturing" }).waitFor();
  await checkAccessibility(page);
});

test("a wrong answer is refuted on the board, help is at hand, and the place is kept", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/learn/atari/extend?path");
  const holds = (name, text) => point(page, name).and(page.getByLabel(text)).waitFor();
  await point(page, "aa").tap();
  await feedback(page, "White can still capture");
  await phase(page, "refuted");
  await holds("ef", "white stone");
  await button(page, "Try again").tap();
  await holds("ee", "black stone");

  await button(page, "Hint").tap();
  await feedback(page, "Play on its last liberty");
  await button(page, "Hint").tap();
  await holds("ef", "highlighted");
  await button(page, "Show me").tap();
  await holds("ef", "black stone");
  assert.deepEqual((await callApi(page, "GET", "learner")).done, []);

  await button(page, "Let me try").tap();
  await phase(page, "asking");
  await point(page, "ef").tap();
  await phase(page, "right");
  await link(page, "Learn").tap();
  await page.reload();
  await link(page, "Continue learning").tap();
  await page.waitForURL(/#\/learn\/atari\/by-capturing\?path$/);
});

test("a stage opens, and its test is scored at the first try and leads to a ranked game", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/learn");
  const card = page.getByRole("link", { name: /Test: catching stones/ });
  await page.getByRole("link", { name: /Board and stones/ }).waitFor();
  assert.equal(await card.count(), 0);
  await page.getByRole("button", { name: /Catching stones/ }).tap();
  await card.tap();
  await phase(page, "asking");
  await page.goBack();
  await card.tap();

  await phase(page, "asking");
  assert.equal(await button(page, "Hint").count(), 0);
  await point(page, "aa").tap();
  await button(page, "Try again").tap();
  const tasks = (await stepsOf(page, "stones-test")).slice(0, -1);
  for (const step of tasks) {
    await solve(page, step, byTouch(page, step));
    await link(page, "Next").tap();
  }
  await page.reload();
  await page.getByText(`You got ${tasks.length - 1} of ${tasks.length} right`).waitFor();
  await link(page, "Double atari").waitFor();
  await checkAccessibility(page);

  await button(page, "Play against 22 kyu").tap();
  await page.waitForURL(/#\/game\//);
  const game = await callApi(page, "GET", `games/${page.url().split("/").at(-1)}`);
  assert.deepEqual([game.settings.size, game.seats.white.rank], [9, "22k"]);
});

test("the rules page has a free board, prints without it, and leads to a game", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/rules");
  for (const [name, player] of [
    ["ba", "White"],
    ["aa", "Black"],
    ["ab", "White"],
  ]) {
    await point(page, name).tap();
    await page.getByText(`${player} to play`).waitFor();
  }
  await page.getByText("Captured: 1 by Black, 0 by White").waitFor();
  await point(page, "aa").tap();
  await page.getByText("would have no liberties").waitFor();
  await point(page, "ba").tap();
  await page.getByRole("log").getByText("A black stone with 3 liberties").waitFor({ state: "attached" });
  await checkAccessibility(page);

  await page.emulateMedia({ media: "print" });
  assert.equal(await point(page, "aa").isVisible(), false);
  assert.equal(await page.locator("figure:visible").count(), 12);
  const pdf = await page.pdf({
    format: "Letter",
    margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" },
  });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: "screen" });
  await button(page, "Play Go").tap();
  await page.waitForURL(/#\/game\//);
});
