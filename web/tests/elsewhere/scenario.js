// One visit, the same in every browser and over both transports.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { walls } from "../games.js";
import { scratchFolder } from "../harness.js";

const point = (name, state = "") => `[data-point="${name}"]${state && `[aria-label*="${state}"]`}`;

export async function readWarning(visitor) {
  await visitor.see("dialog", /Your games are not being saved/);
  await visitor.checkLayout("warning");
  await visitor.press("dialog button", /^Done$/);
}

export async function takeLesson(visitor) {
  await visitor.see(".way-first");
  await visitor.driver.executeScript('location.hash = "/learn/capture/centre"');
  await visitor.see('.task[data-phase="asking"]');
  await visitor.press(point("fe"));
  await visitor.see('.task[data-phase="right"]');
  await visitor.checkLayout("lesson");
  await visitor.press("a", /^Next$/);
  await visitor.see('.task[data-phase="asking"]');
}

async function startGame(visitor, way) {
  await visitor.press(".brand");
  await visitor.see(".hero-board > *");
  await visitor.checkLayout("home");
  await visitor.press("button", way);
  await visitor.see("button", /^Pass$/);
}

export async function openOptions(visitor) {
  await visitor.press(".brand");
  await visitor.press('.way button[aria-label*="Play Go"]');
  await visitor.press("dialog summary", /Handicap/);
  await visitor.see("dialog select");
  await visitor.checkLayout("options");
  const heights = await visitor.driver.executeScript(() =>
    [...document.querySelectorAll(".field > :is(select, input)")].map((field) => field.offsetHeight),
  );
  assert.equal(new Set(heights).size, 1, `menus and boxes are ${heights} pixels high`);
  await visitor.driver.actions().sendKeys(Key.ESCAPE).perform();
}

/** The network must find the dead stone for the count to come out right. */
export async function playToTheCount(visitor) {
  await startGame(visitor, /Play a friend/);
  for (const move of walls) {
    await visitor.press(point(move));
    await visitor.see(point(move, "last move"));
  }
  await visitor.press("button", /^Pass$/);
  await visitor.see("main", /Black passed/);
  await visitor.press("button", /^Pass$/);
  await visitor.see(point("ae", "dead"));
  await visitor.checkLayout("count");
  await visitor.press("button", /^Accept$/);
  await visitor.see("h1, h2", /^Black wins by 1\.5 points$/);
}

/** Both sides began on the edge, so there are mistakes to find. */
export async function review(visitor) {
  await visitor.press("a", /^Review$/);
  await visitor.see("main", /moves? to learn from/);
  await visitor.see('[role="slider"][aria-label="The lead after each move"]');
  await visitor.checkLayout("review");
  await visitor.press("button", /^Show me$/);
  await visitor.see("button", /^Why\?$/);
  await visitor.see(`${point("ae")}:not([aria-label*="stone"])`);
  await visitor.checkLayout("mistake");
}

export async function studyRecord(visitor) {
  const file = join(scratchFolder(), "game.sgf");
  writeFileSync(file, "(;SZ[19];B[pd]C[A star point.];W[dp])");
  await visitor.press("nav a", /^Study$/);
  await visitor.see("button", /^9×9$/);
  await visitor.driver.findElement({ css: "input[type=file]" }).sendKeys(file);
  await visitor.see(point("ss"));
  await visitor.driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
  await visitor.see(".study-comment", /A star point/);
  await visitor.checkLayout("study");
  await visitor.press("button", /^More$/);
  await visitor.see("dialog .menu");
  await visitor.checkLayout("menu");
  await visitor.driver.actions().sendKeys(Key.ESCAPE).perform();
}

/** Opens the game in a second tab, which takes the database from the first. */
export async function takeOver(visitor, game) {
  await visitor.driver.switchTo().newWindow("tab");
  await visitor.open(game);
  await visitor.press("button", /^Use it here$/);
}

/** Plays the first move of a game against the computer, and returns the stones once it has answered. */
export async function playComputer(visitor) {
  await startGame(visitor, /Play Go/);
  await visitor.press(point("ee"));
  await visitor.see('[data-point][aria-label*="white stone"]');
  await visitor.checkLayout("game");
  const stones = await visitor.stones();
  assert.equal(stones.length, 2);
  return stones;
}
