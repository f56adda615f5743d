#!/usr/bin/env node
// Measures the site in Chromium, on Linux: downloads, times in a slowed browser, idle CPU and memory.
// Usage: web/site/measure.js [--site DIR] [--only start,replies,idle,memory] [--slow 4]
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { launch, setHidden } from "../tests/site/profile.js";
import { buildSite } from "./build.js";
import { readBench } from "./evaluate/serve.js";
import { listen, sendFile } from "./host.js";

const text = (usual) => ({ type: "string", default: usual });
const flags = parseArgs({
  options: { site: text(""), only: text("start,replies,idle,memory"), slow: text("4") },
}).values;
const scratch = mkdtempSync(join(tmpdir(), "tengen-measure-"));
const site = flags.site || join(scratch, "site");
if (!flags.site) await buildSite(site);

const sent = [];
const server = await listen(0, (path, response) => {
  sent.push([
    path,
    statSync(join(site, path === "/" ? "index.html" : path), { throwIfNoEntry: false })?.size ?? 0,
  ]);
  sendFile(site, path, response);
});
const link = `http://127.0.0.1:${server.address().port}/`;
const say = (what, figure) => console.log(what.padEnd(58), figure);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

const cpuSeconds = async (processes) => (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);

/** The median and the worst of times in milliseconds. */
function spread(times) {
  const sorted = times.toSorted((a, b) => a - b).map((ms) => `${(ms / 1000).toFixed(2)} s`);
  return `${sorted[sorted.length >> 1]}, at worst ${sorted.at(-1)}, of ${times.length}`;
}

/** Chromium's own throttle skips workers, so this stops all its processes for most of every few milliseconds. */
async function slowed(browser, work) {
  const going = new Int32Array(new SharedArrayBuffer(4));
  const brake = `const { going, group, times } = require("node:worker_threads").workerData;
    while (Atomics.wait(going, 0, 0, 2) === "timed-out") {
      process.kill(group, "SIGSTOP");
      Atomics.wait(going, 0, 0, 2 * (times - 1));
      process.kill(group, "SIGCONT");
    }`;
  const workerData = { going, group: browser.group, times: Number(flags.slow) };
  const ended = new Promise((resolve) => new Worker(brake, { eval: true, workerData }).on("exit", resolve));
  try {
    return await work();
  } finally {
    Atomics.store(going, 0, 1);
    await ended;
  }
}

/** Runs in the page. */
function helpers() {
  window.call = async (method, path, body) => {
    const response = await tengen.fetch(path, { method, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
  window.until = (path, test) =>
    new Promise((resolve) => {
      const event = (_, data) => test(JSON.parse(data)) && resolve(JSON.parse(data), letGo());
      const letGo = tengen.follow(path, { opened() {}, event, ended() {} });
    });
  /** Plays the hints against a level, and returns the game's id and how long each reply took. */
  window.playGame = async (size, level, moves) => {
    const seats = { black: { kind: "human" }, white: { kind: "computer", level } };
    let game = await call("POST", "games", { settings: { size }, seats, coach: true });
    const send = (command) => call("POST", `games/${game.id}/commands`, { ...command, expect: game.version });
    const times = [];
    while (game.phase === "playing" && game.moves.length < moves) {
      game = await send({ type: "hint" });
      const began = performance.now();
      const { version } = await send(
        game.hint === "pass" ? { type: "pass" } : { type: "move", point: game.hint },
      );
      game = await until(`games/${game.id}/events`, (view) => view.version >= version && !view.thinking);
      times.push(performance.now() - began);
      if (game.resignOffer) break;
    }
    await send({ type: "resign" }).catch(() => {});
    return { id: game.id, times, moves: game.moves.length };
  };
  /** Answers every step of the course, as the page does, and times it. Answers that it is not given, it asks for. */
  window.takeLessons = async (answers) => {
    const times = [];
    for (const lesson of await call("GET", "lessons")) {
      for (const step of lesson.steps.filter(({ input }) => input !== "game")) {
        const path = `lessons/${lesson.id}/${step.id}`;
        await tengen.fetch("learner/place", {
          method: "PUT",
          body: JSON.stringify({ lesson: lesson.id, step: step.id }),
        });
        const next = answers[path] ?? (await call("POST", `${path}/solution`, { moves: [] })).next;
        answers[path] = next;
        const began = performance.now();
        await call("POST", `${path}/answer`, step.input === "choose" ? { choice: next } : { moves: [next] });
        times.push(performance.now() - began);
      }
    }
    return { answers, times };
  };
}

async function open() {
  const browser = await launch(join(scratch, "profile"), { viewport: { width: 360, height: 640 } });
  browser.context.setDefaultTimeout(120_000);
  await browser.context.addInitScript(helpers);
  return browser;
}

async function using(work) {
  const browser = await open();
  try {
    return await work(browser);
  } finally {
    await browser.context.close();
  }
}

async function openHome(page) {
  await page.goto(link);
  await page.waitForFunction(() => window.tengen);
}

async function firstVisit({ page }) {
  await page.goto(link);
  await page.getByText("ready to work offline").first().waitFor();
  const total = (files) => megabytes(files.reduce((sum, [, size]) => sum + size, 0));
  const behind = sent.findIndex(([path]) => /large\/(evaluator|kernel|network)/.test(path));
  say("Download before the first lesson can be answered", total(sent.slice(0, behind)));
  say("Download in all, from a host that compresses nothing", total(sent));
}

/** Waits up to 20 s for the browser to finish its own work, such as starting or compiling. */
async function settle({ processes }) {
  for (let seconds = 0; seconds < 20; seconds++) {
    const before = await cpuSeconds(processes);
    await sleep(1000);
    if ((await cpuSeconds(processes)) - before < 0.02) return;
  }
}

/** In a new browser, which has compiled nothing yet. */
function timeToShow(address, selector) {
  return using(async (browser) => {
    await settle(browser);
    await browser.page.addInitScript((selector) => {
      window.shownAt = new Promise((resolve) => {
        const look = () => document.querySelector(selector) && resolve(performance.now());
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      });
    }, selector);
    return slowed(browser, async () => {
      await browser.page.goto(link + address);
      return browser.page.evaluate(() => shownAt);
    });
  });
}

async function start() {
  for (const [what, address, selector] of [
    ["the home page", "", ".way-main"],
    ["a lesson's task", "#/learn/capture/centre", '.task[data-phase="asking"]'],
  ]) {
    const times = [];
    while (times.length < 3) times.push(await timeToShow(address, selector));
    say(`Slowed: a return visit, to ${what}`, spread(times));
  }
}

async function replies() {
  await using(async (browser) => {
    const { page } = browser;
    const rate = async () => (await readBench(page, link, { sizes: 9, workers: 1 }))[9][1];
    say(
      "How much slower bench.html finds it",
      `${((await rate()) / (await slowed(browser, rate))).toFixed(1)}×`,
    );
    await openHome(page);
    const { answers } = await page.evaluate(() => takeLessons({}));
    await openHome(page); // a new worker, which has judged nothing yet
    await slowed(browser, async () => {
      say(
        "Slowed: a lesson's answer",
        spread((await page.evaluate((answers) => takeLessons(answers), answers)).times),
      );
      for (const level of [1, 2, 3, 4]) {
        const { times } = await page.evaluate((level) => playGame(9, level, 80), level);
        say(`Slowed: a reply of level ${level} on 9×9`, spread(times));
      }
    });
  });
}

async function idle({ page, processes }) {
  async function load() {
    await settle({ processes });
    const before = await cpuSeconds(processes);
    await sleep(10_000);
    return `${(10 * ((await cpuSeconds(processes)) - before)).toFixed(1)}% of a core`;
  }
  say("CPU of the browser on a blank page", await load());
  await openHome(page);
  const { id } = await page.evaluate(() => playGame(19, 1, 30));
  const seats = { black: { kind: "computer", level: 5 }, white: { kind: "human" } };
  const game = await page.evaluate((seats) => call("POST", "games", { seats }), seats);
  await page.goto(`${link}#/game/${game.id}`);
  await page.locator(".stone").waitFor();
  say("CPU while level 5 waits for a move", await load());
  await page.goto(`${link}#/review/${id}`);
  await sleep(1000);
  await setHidden(page, true);
  say("CPU of a hidden review", await load());
}

async function memory({ page, processes }) {
  await openHome(page);
  await page.evaluate(() => playGame(19, 5, 20));
  const { id, moves } = await page.evaluate(() => playGame(19, 4, 250));
  for (const [what, isReached] of [
    ["first points of the graph", "leads.length > 0"],
    ["whole graph", `leads.length > ${moves}`],
    ["end", "stage === 'done'"],
  ]) {
    const began = performance.now();
    await page.evaluate(`until("games/${id}/review/events", ({ leads, stage }) => ${isReached})`);
    say(
      `Review of ${moves} moves: on to the ${what}`,
      `${((performance.now() - began) / 1000).toFixed(1)} s`,
    );
  }
  // The page and its workers share a process, which also maps Chromium's own files.
  const [{ id: busiest }] = (await processes())
    .filter(({ type }) => type === "renderer")
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const status = readFileSync(`/proc/${busiest}/status`, "utf8");
  const bytes = (name) => 1024 * status.match(new RegExp(`${name}:\\s*(\\d+)`))[1];
  say(
    `Peak memory of the page and its ${page.workers().length} workers`,
    megabytes(bytes("VmHWM") - bytes("RssFile")),
  );
  say("Chromium's own files, in the same process", megabytes(bytes("RssFile")));
}

try {
  await using(firstVisit);
  const parts = { start, replies, idle: () => using(idle), memory: () => using(memory) };
  for (const name of flags.only.split(",")) await parts[name]?.();
} finally {
  server.close();
  rmSync(scratch, { recursive: true });
}
