// Walks through every screen and dialog, in every language, on the narrowest phones.
// TENGEN_SHOTS names a folder for screenshots.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findClipping } from "./clipping.js";
import { openGame, walls } from "./games.js";
import { callApi, needsServer, openPage, phone, point, startServer } from "./harness.js";
import { wordsIn } from "./words.js";

const screens = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
];
const missedCapture = "cc dc db dd cd ee ec fd ed fc aa eb".split(" ");

/** The ways to move about in a language. Controls are named by the keys of their strings. */
function tourOf(page, words, code, faults) {
  const control = (key) => {
    const name = { name: words[key], exact: true };
    return page.getByRole("button", name).or(page.getByRole("link", name)).last();
  };
  return {
    page,
    control,
    // Not a tap, which would have to wait lest it be taken for a double one.
    press: (target) => (typeof target === "string" ? control(target) : target).dispatchEvent("click"),
    go: (route) => page.goto(new URL(route, page.url()).href),
    async close() {
      const top = (await page.$$("dialog[open]")).at(-1);
      await page.keyboard.press("Escape");
      if (top) await page.waitForFunction((dialog) => !dialog.isConnected && !history.state?.dialog, top);
    },
    async look(name, sign = "dialog[open]") {
      await (typeof sign === "string" ? page.locator(sign).first() : sign).waitFor();
      for (const screen of page.viewportSize().width === screens[0].width ? screens : screens.toReversed()) {
        await page.setViewportSize(screen);
        const place = `${name}-${screen.width}-${code}`;
        faults.push(...(await page.evaluate(findClipping)).map((fault) => `${place}: ${fault}`));
        const folder = process.env.TENGEN_SHOTS;
        if (folder) await page.screenshot({ path: join(folder, `${place}.png`) });
      }
    },
  };
}

async function visitHome({ page, press, go, close, look }) {
  await look("home", ".ways li:nth-child(6)");
  for (const [index, opener] of (
    await page.locator(".way > :is(.button-icon, [aria-haspopup])").all()
  ).entries()) {
    await press(opener);
    await page.locator("dialog").waitFor();
    for (const fold of await page.locator("dialog summary").all()) await press(fold);
    await look(`new-game-${index}`);
    await close();
  }
  await press("settings.title");
  await look("settings");
  await close();
  await go("#/backup");
  await look("backup", ".backup");
  await go("#/devices");
  await press("devices.private.show");
  await look("private-link");
  await close();
  await look("devices", ".card");
  await go(`#/carry/${(await callApi(page, "POST", "me/link")).key}`);
  await look("carry", ".doorstep");
  await go("#/nowhere");
  await look("not-found", ".problem");
}

async function visitLearning({ page, control, press, go, look }) {
  await go("#/learn");
  await look("lessons", ".lesson-card");
  await go("#/rules");
  await look("rules", ".free-board");
  const kinds = new Set();
  for (const { id } of await callApi(page, "GET", "lessons")) {
    const lesson = await page.evaluate(
      (path) =>
        fetch(path, { headers: { "Accept-Language": document.documentElement.lang } }).then((r) => r.json()),
      `api/v1/lessons/${id}`,
    );
    for (const step of lesson.steps) {
      const kind =
        step.game ?? step.choices?.map((choice) => (Number(choice) ? 0 : choice)).join() ?? step.input;
      if (kinds.has(kind)) continue;
      kinds.add(kind);
      await go(`#/learn/${id}/${step.id}`);
      await look(`step-${id}-${step.id}`, page.locator(".task-prompt", { hasText: step.text.say }));
    }
  }
  await go("#/learn/atari/extend");
  await page.locator(".task-move").waitFor();
  await press(point(page, "aa"));
  await look("refuted", control("common.retry"));
  await go("#/puzzles");
  await look("puzzles", ".puzzle-start");
  await go("#/puzzles/double_atari");
  await press("learn.task.show");
  await look("puzzle", control("puzzles.next"));
}

async function visitGame({ page, control, press, close, look }) {
  const seats = { black: { kind: "human" }, white: { kind: "computer", level: 1 } };
  await openGame(page, { seats });
  await look("playing", control("play.pass"));
  await press("play.more");
  await look("menu");
  await press("share.watch.title");
  await look("share", ".share-link input");
  await close();
  await press("play.resign");
  await look("resign");
  await press("play.resign");
  await look("resigned", control("play.review"));

  await openGame(page, { coach: true }, [...walls, "pass", "pass"]);
  await look("walk", control("walk.doubt"));
  await press("walk.doubt");
  await look("trial", control("trial.back"));
  await press("trial.back");
  await press("walk.skip");
  await look("count", control("count.accept"));
  await press("count.accept");
  await look("counted", control("play.review"));

  await openGame(page, { settings: { game: "atari", captureGoal: 3 } });
  await look("atari", control("play.resign"));
  await openGame(page, { settings: { game: "atari" } }, ["dd", "dc", "ec", "gg", "cc", "gf", "db"]);
  await look("atari-over", control("play.rematch"));
  await press("steps.previous");
  await look("history", ".game-history");
}

async function visitRecords({ page, control, press, go, close, look }) {
  const game = await openGame(page, { settings: { size: 7 } }, missedCapture);
  await callApi(page, "POST", `games/${game.id}/commands`, { type: "resign", expect: game.version });
  await press("play.review");
  await press(page.getByRole("radio").first());
  await look("review", ".review-list button");
  await press(page.locator(".review-list button:not(:has(.review-solved))").first());
  await look("mistake", control("review.all"));
  await press("review.showBetter");
  await look("answer", ".review-reason");

  await go(`#/guess/${game.id}?move=10`);
  await look("guess-start", ".guess-from");
  await press("guess.start");
  await look("guess", control("guess.skip"));
  await press(point(page, "ag"));
  await look("guess-refuted", control("guess.goOn"));
  await press("guess.goOn");
  await press("guess.seeScore");
  await look("guess-score", ".guess-figures");

  await go("#/study");
  await look("open", ".study-games .way");
  const record = "(;SZ[9]KM[750]PB[Heron]PW[Crane];B[cc](;W[gg])(;W[ee]))";
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(record) });
  await press("steps.next");
  await press("study.edit");
  await look("study", ".study-palette");
  await press("study.edit");
  await press("study.analyse");
  await look("analysis", ".study-options button");
  await press("study.analyse");
  await press("study.playOn");
  await look("play-on");
  await close();
  await press("play.more");
  await look("study-menu");
  await press("study.details");
  await look("details", "dialog form");
  await close();
  await go("#/");
  await look("games", ".games .way");
  await press(page.locator(".games .button-icon").first());
  await look("delete", ".library-undo");
}

async function visitSets({ page, control, press, go, look }) {
  const problem = "(;AW[ab:db][da]AB[ac:ec][ea][eb];B[ba])";
  const file = { name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(`${problem}(;B[dd])${problem}`) };
  await go("#/problems");
  await page.locator(".set-open input").setInputFiles(file);
  await look("sets", ".set-card");
  await press(page.locator(".set-card"));
  await look("set", ".set-numbers");
  await press(page.locator(".set-numbers a"));
  await press("learn.task.show");
  await look("problem", control("sets.study"));
  await go("#/study");
  await page.locator(".study-drop input").setInputFiles({ ...file, buffer: Buffer.from(problem) });
  await look("offer", control("sets.offer.solve"));
}

async function visitFriend(host, guest) {
  const game = await openGame(host.page, { seats: { black: { kind: "human" }, white: { kind: "invited" } } });
  await host.look("invitation", ".share-link input");
  await guest.page.goto(await host.page.locator(".share-link input").inputValue());
  await guest.look("join", "form");
  await guest.page.locator("form input").fill("Wilhelmina Montgomery");
  await guest.press("join.action");
  await host.page.locator("dialog").waitFor({ state: "detached" });
  async function send({ page }, command) {
    const { version } = await callApi(page, "GET", `games/${game.id}`);
    await callApi(page, "POST", `games/${game.id}/commands`, { ...command, expect: version });
  }
  await send(host, { type: "move", point: "cc" });
  await send(guest, { type: "move", point: "gg" });
  await send(guest, { type: "undo" });
  await host.look("undo-request", ".offer");
  await send(guest, { type: "resign" });
  await send(guest, { type: "rematch" });
  await host.look("rematch", host.control("rematch.decline"));
}

// Japanese has the longest words.
for (const code of process.env.TENGEN_SLOW ? ["en", "ja", "ko", "zh-Hans"] : ["en", "ja"]) {
  test(`nothing is clipped on a narrow phone, in ${code}`, needsServer, async (t) => {
    const bots = mkdtempSync(join(tmpdir(), "tengen-bots-"));
    t.after(() => rmSync(bots, { recursive: true }));
    writeFileSync(join(bots, "centre.py"), "def place_stone(colour, black, white):\n    return 3, 3\n");
    const server = await startServer(t, ["--bots", bots]);
    const [words, faults] = [await wordsIn(code), []];

    const open = async (link) =>
      tourOf(await openPage(t, { link }, { ...phone, locale: code }), words, code, faults);

    const tour = await open(server.link);
    for (const visit of [visitHome, visitLearning, visitGame, visitRecords, visitSets]) await visit(tour);
    await visitFriend(tour, await open(new URL("/", server.link).href));
    assert.deepEqual(faults, []);
  });
}
