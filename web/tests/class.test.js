import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, see } from "./games.js";
import {
  callApi,
  checkAccessibility,
  needsServer,
  openContext,
  openPage,
  phone,
  point,
  startServer,
} from "./harness.js";

const pictures = ["dog", "fish", "apple", "star", "car", "tree", "balloon", "ball", "house"];
const link = (page, name) => page.getByRole("link", { name, exact: true });
const shot = (page, name) =>
  process.env.TENGEN_PICTURES &&
  page.screenshot({ path: `${process.env.TENGEN_PICTURES}/class-${name}.png` });

async function giveCode(page, code) {
  for (const digit of code)
    await page.locator(".class-pad").getByRole("button", { name: pictures[digit], exact: true }).tap();
}

async function enter(page, { name, code }) {
  await button(page, name).tap();
  await giveCode(page, code);
  await link(page, `${name} in 2B`).waitFor();
}

test("a class goes from its list to a lesson, a round and a vote", needsServer, async (t) => {
  const server = await startServer(t);
  const teacher = await openPage(t, server, undefined, "#/devices");
  await link(teacher, "Teach a class").click();
  await teacher.getByLabel("The class's name").fill("2B");
  await teacher.getByLabel("Pupils' names").fill("No.\tName\n1\tAnn\n2\tBen\n3\tCy\n4\tDi\n5\t<b>Eve");
  await button(teacher, "Make the class").dblclick();
  await teacher.getByRole("switch", { name: "<b>Eve" }).click();
  await shot(teacher, "roster");
  const { classes } = await callApi(teacher, "GET", "classes");
  assert.equal(classes.length, 1);
  const { id, pupils } = await callApi(teacher, "GET", `classes/${classes[0].id}`);
  const [ann, ben, cy, di] = pupils;

  const tablets = [];
  for (const pupil of [ann, cy]) {
    const tablet = await (await openContext(t, phone)).newPage();
    await tablet.goto(new URL(`/#/class/${id}`, server.link).href);
    await enter(tablet, pupil);
    tablets.push(tablet);
  }
  const [first, second] = tablets;

  await link(teacher, "Now").click();
  await button(teacher, "A lesson").click();
  await button(teacher, "Capturing").click();
  await second.locator('.task[data-phase="asking"]').waitFor();
  await shot(second, "lesson");
  for (let tries = 0; tries < 3; tries++)
    await callApi(second, "POST", "lessons/capture/centre/answer", { moves: ["aa"] });
  await teacher.locator(".class-desk:first-child", { hasText: /^CyStuck · .* 3 wrong tries/ }).waitFor();
  await shot(teacher, "stuck");

  await button(teacher, "A new round").click();
  await teacher.getByText("By hand").click();
  await shot(teacher, "terms");
  await button(teacher, "Begin with 4 pupils").click();
  for (const pair of ["Ann–Ben", "Cy–Di"]) {
    await button(teacher, "Make a pair").click();
    await teacher.getByRole("dialog").getByRole("button", { name: "Make a pair" }).click();
    await teacher.locator(".class-boards button", { hasText: pair.replace("–", "") }).waitFor();
  }

  // Cy and Di share a tablet.
  await see(second, "You play Di");
  await shot(second, "match");
  await button(second, "We share this device").tap();
  await giveCode(second, di.code === "000" ? "111" : "000");
  await see(second, "not the right pictures");
  await shot(second, "code");
  await checkAccessibility(second);
  await giveCode(second, di.code);
  for (const move of ["ba", "aa", "ab"]) {
    if (move === "ab") {
      // Di comes in under her own name, and they go on.
      await button(second, "Change pupil").tap();
      await enter(second, di);
      await button(second, "Go on with it here").tap();
      await giveCode(second, cy.code);
    }
    await point(second, move).tap();
    await second.locator(`[data-point="${move}"]:not([aria-label*="empty"])`).waitFor();
  }
  await see(teacher, "Cy wins");
  await link(second, "My class").waitFor();
  await shot(second, "game");

  // Ann begins, and hands the tablet to Ben.
  await button(first, "We each have a device").tap();
  await point(first, "dd").tap();
  await see(teacher, "1 move");
  await button(first, "Change pupil").tap();
  await enter(first, ben);
  await point(first, "de").tap();
  await see(teacher, "2 moves");
  await shot(teacher, "round");
  await checkAccessibility(teacher);

  await teacher.locator(".class-boards button").first().click();
  await link(teacher, "Open the game").click();
  await button(teacher, "Show the class").click();
  await second.locator('.class-cover [data-point="de"][aria-label*="hite"]').waitFor();
  await shot(teacher, "study");
  await button(teacher, "Ask for a move").click();
  for (const tablet of tablets) {
    await tablet.getByRole("dialog").getByText("Where should Black play?").waitFor();
    await tablet.locator('.class-cover [data-point="ce"]').tap();
  }
  await button(second, "Next pupil on this device").tap();
  await second.locator('.class-cover [data-point="ee"]').tap();
  await see(teacher, "3 of 4 have answered.");
  await teacher.getByRole("switch", { name: "Show the votes" }).click();
  await see(teacher, "(2, 4): 2 · (4, 4): 1");
  await first.getByRole("dialog").getByText("This is what the class chose.").waitFor();
  await shot(teacher, "votes");
  await shot(second, "vote");
  await button(teacher, "Stop showing").click();
  await second.locator(".class-cover").waitFor({ state: "detached" });

  // Next week, a device that is still someone's waits at the door.
  const again = await second.context().newPage();
  await again.goto(new URL(`/#/class/${id}`, server.link).href);
  await link(again, "Cy in 2B").waitFor();
  await enter(again, di);

  await link(teacher, "Standings").click();
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    link(teacher, "Save the progress (CSV)").click(),
  ]);
  assert.match(await readFile(await download.path(), "utf8"), /\nCy,1,1,0,0,.*\nDi,2,0,0,1,/s);

  await link(teacher, "Pupils").click();
  await button(teacher, "More about Ben").click();
  await button(teacher, "Free the name").click();
  await first.locator(".class-bar").waitFor({ state: "detached" });
});
