import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame, see, seeAt, walls } from "./games.js";
import { callApi, desktop, openPage, phone, point, pressEnter, startServer } from "./harness.js";

const phase = (page, name) => page.locator(`.task[data-phase="${name}"]`).waitFor();
const link = (page, name) => page.getByRole("link", { name, exact: true });
const focused = (locator) => locator.and(locator.page().locator(":focus")).waitFor();
const movesOf = async (page, { id }) => (await callApi(page, "GET", `games/${id}`)).moves.length;

/** Opens a page whose timers stand still while a test taps, so that taps are quick however slow the machine. */
async function openQuickPage(t, device, route) {
  const page = await openPage(t, await startServer(t), device, route);
  await page.evaluate(() => {
    const start = window.setTimeout;
    // Preact's own timers are short, and must run.
    window.setTimeout = (run, ms) =>
      start(() => (window.held && ms > 400 ? window.held.push(run) : run()), ms);
  });
  const press = ([x, y]) => (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  async function centreOf(target) {
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2];
  }
  async function quickly(first, taps) {
    await first.hover();
    await page.evaluate(() => {
      window.held = [];
    });
    await taps();
    await page.evaluate(() => {
      for (const run of window.held) run();
      window.held = null;
    });
  }
  return {
    page,
    /** Taps twice, a little apart, with the first tap's effect on screen in between. */
    doubleTap: (target, effect) =>
      quickly(target, async () => {
        const [x, y] = await centreOf(target);
        await press([x, y]);
        await effect();
        await press([x + 3, y - 3]);
      }),
    tapEach: (...targets) =>
      quickly(targets[0], async () => {
        for (const target of targets) await press(await centreOf(target));
      }),
  };
}

function requestsTo(page, ending) {
  const requests = [];
  page.on("request", (request) => request.url().endsWith(ending) && requests.push(request));
  return requests;
}

for (const [name, device] of Object.entries({ finger: phone, mouse: desktop })) {
  test(`a double tap by ${name} is one press in a game`, async (t) => {
    const { page, doubleTap } = await openQuickPage(t, device);
    const commands = requestsTo(page, "/commands");
    const board = () => page.getByRole("grid").waitFor();
    await doubleTap(page.getByRole("button", { name: /^Play a friend/ }), board);
    await link(page, "Tengen home").click();
    await doubleTap(page.getByRole("link", { name: /^Continue your game/ }), board);
    await link(page, "Tengen home").click();
    await doubleTap(page.getByRole("link", { name: /^With a friend/ }), board);

    await doubleTap(button(page, "Settings"), () => page.getByRole("dialog").waitFor());
    await button(page, "Close").click();
    await doubleTap(button(page, "Resign"), () => page.getByRole("dialog").waitFor());
    await doubleTap(button(page, "Cancel"), () => page.getByRole("dialog").waitFor({ state: "detached" }));
    await doubleTap(button(page, "Pass"), () => see(page, "Black passed"));
    await point(page, "aa").click();
    await seeAt(page, "aa", "white stone");
    assert.deepEqual(
      commands.map((request) => request.postDataJSON().type),
      ["pass", "move"],
    );
  });

  test(`a double tap by ${name} gives no answer away`, async (t) => {
    const { page, doubleTap } = await openQuickPage(t, device, "#/learn/atari/extend");
    const solutions = requestsTo(page, "/solution");
    await doubleTap(point(page, "aa"), () => page.locator(".task-feedback").waitFor());
    await phase(page, "refuted");
    await doubleTap(button(page, "Try again"), () => phase(page, "asking"));
    await doubleTap(button(page, "Hint"), () => see(page, "Play on its last liberty"));
    await point(page, "ef").click();
    await doubleTap(link(page, "Next"), () => phase(page, "asking"));
    assert.equal(solutions.length, 0);

    await link(page, "Puzzles").click();
    await link(page, "Start solving").click();
    await button(page, "Show me").click();
    await doubleTap(button(page, "Next puzzle"), () => phase(page, "asking"));
    await button(page, "Hint").click();
    await page.locator(".task-feedback").waitFor();
    assert.equal(solutions.length, 1);
  });
}

test("a double tap does not go through a reload", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/rules");
  await page.addInitScript(() => {
    window.setTimeout = () => 0; // the shield stays up
  });
  await button(page, "Settings").tap();
  await button(page, "한국어").tap();
  await button(page, "설정").waitFor();
  const { x, y } = await button(page, "설정").boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
});

test("quick taps that are meant all count", async (t) => {
  const { page, tapEach } = await openQuickPage(t, phone);
  const game = await openGame(page, { settings: { size: 19 } }, walls);
  await tapEach(...Array(5).fill(button(page, "Previous move")));
  await see(page, "Move 15 of 20");
  await tapEach(button(page, "Next move"), button(page, "Last move"), point(page, "pp"), point(page, "pp"));
  await seeAt(page, "pp", "black stone");
  await tapEach(point(page, "pp"), point(page, "pq"), point(page, "pq"));
  await seeAt(page, "pq", "white stone");
  assert.equal(await movesOf(page, game), walls.length + 2);
});

test("a held or doubled Enter is one press, but steps on through the moves", async (t) => {
  const page = await openPage(t, await startServer(t));
  const game = await openGame(page, {}, walls);
  async function hold(repeats) {
    for (let i = 0; i <= repeats; i++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  }
  await button(page, "Previous move").focus();
  await hold(3);
  await see(page, "Move 16 of 20");

  await button(page, "Resign").focus();
  await hold(1);
  await focused(button(page, "Close"));
  await page.keyboard.press("Escape");
  await focused(button(page, "Resign"));

  // The events carry their own times, so the two presses are 100 ms apart however slow the machine.
  const input = await page.context().newCDPSession(page);
  async function enterAt(timestamp) {
    for (const type of ["keyDown", "keyUp"])
      await input.send("Input.dispatchKeyEvent", { type, timestamp, key: "Enter", text: "\r" });
  }
  const now = Date.now() / 1000;
  await button(page, "Pass").focus();
  await enterAt(now - 0.1);
  await see(page, "Black passed");
  await enterAt(now);
  await point(page, "aa").click();
  await seeAt(page, "aa", "white stone");
  assert.equal(await movesOf(page, game), walls.length + 2);
});

test("the focus stays near when its control goes away", async (t) => {
  const page = await openPage(t, await startServer(t));
  async function press(name) {
    await button(page, name).focus();
    await pressEnter(page);
  }
  await openGame(page, {}, [...walls, "pass", "pass"]);
  await see(page, "As marked");
  await press("Accept");
  await focused(link(page, "Review"));

  await press("Previous move");
  await page.locator(".game-history button").focus();
  await pressEnter(page);
  await page.locator(".layout-panel :focus").waitFor();

  await openGame(page, {}, walls);
  await press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).focus();
  await pressEnter(page);
  await focused(link(page, "Review"));
  await pressEnter(page);
  await page.getByRole("heading", { name: "Review" }).waitFor();
  await focused(page.locator("main"));
});

test("a refusal is in sight, and goes when the player does something else", async (t) => {
  const { page, doubleTap } = await openQuickPage(t, phone, "#/rules");
  const refusal = page.getByRole("alert").getByText("would have no liberties");
  for (const move of ["ba", "ee", "ab"]) {
    await point(page, move).tap();
    await seeAt(page, move, "last move");
  }
  await doubleTap(point(page, "aa"), () => refusal.waitFor());
  const { y, height } = await refusal.boundingBox();
  assert.ok(y >= 0 && y + height <= phone.viewport.height);
  await point(page, "cc").tap();
  assert.equal(await refusal.count(), 0);

  await openGame(page, {}, ["ba", "ee", "ab"]);
  await point(page, "aa").tap();
  await refusal.waitFor();
  await page.goBack();
  await page.locator(".rules").waitFor();
  assert.equal(await refusal.count(), 0);
});
