import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, openGame, see, seeAllWords } from "./games.js";
import { callApi, checkAccessibility, desktop, openPage, phone, point, startServer } from "./harness.js";

/** At move 11 Black plays in the corner, instead of capturing two stones at D3. */
const missedCapture = "cc dc db dd cd ee ec fd ed fc aa eb".split(" ");

test("a finished game is reviewed", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const game = await openGame(page, { settings: { size: 7 } }, missedCapture);
  await callApi(page, "POST", `games/${game.id}/commands`, { type: "resign", expect: game.version });
  await page.getByRole("link", { name: "Review", exact: true }).tap();
  await see(page, /moves? to learn from/);
  await t.test("its mistake is taken to the study board, in one copy of the game", () => analyse(page));
  await t.test("its mistake is put right", () => putRight(page));
});

async function putRight(page) {
  await page.setViewportSize(phone.viewport);
  await page.reload();
  await page.getByRole("radio", { name: "Black" }).check();
  await checkAccessibility(page);

  const graph = page.getByRole("slider", { name: "The lead after each move" });
  await graph.tap();
  await see(page, "Move 6: White E3.");
  await graph.press("ArrowLeft");
  await see(page, "Move 5: Black C4.");
  assert.equal(await point(page, "ee").getAttribute("aria-label"), "E3");
  assert.match(await graph.getAttribute("aria-valuetext"), /^Move 5 of 12\. /);

  await see(page, "The game turned at move 11.");
  await button(page, "See it").tap();
  await see(page, "Can you find a better move?");
  const marks = page.locator("[data-mark]:not([data-mark=last])");
  await marks.first().waitFor({ state: "attached" });
  assert.equal(await marks.count(), 1, "only the move played is marked");
  await button(page, "Why?").tap();
  await see(page, "The stones at D5");
  await see(page, /Proven by reading|Reading proves/);
  assert.equal(await page.locator("[data-mark=triangle]").count(), 2);
  await checkAccessibility(page);
  await page.getByRole("link", { name: "Capturing (lesson)" }).tap();
  await page.getByRole("heading", { name: "Capturing" }).waitFor();
  await page.goBack();
  await see(page, "The stones at D5");
  await page.reload();
  await see(page, "The stones at D5");
  await page.goBack();
  await see(page, /moves? to learn from/);
  await page.goForward();
  await see(page, "The stones at D5");

  await point(page, "ag").tap();
  await see(page, "Not this one");
  await page.locator('[data-mark="label"]').getByText("2").waitFor();
  await button(page, "Try again").tap();
  await point(page, "de").tap();
  await see(page, "Yes!");
  await see(page, "Why not A7?");
  await page.getByRole("link", { name: "Capturing (lesson)" }).waitFor();
  await seeAllWords(page);
  await button(page, "Overview").tap();
  await see(page, "won back");

  await page.reload();
  await page.getByRole("radio", { name: "Black" }).check();
  await see(page, "won back");
  await see(page, "come back as");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /^Save as SGF/ }).tap(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /Tengen: A7 lost/);
  await page.getByRole("link", { name: "Your puzzles" }).tap();
  await see(page, /From a game of yours · (proven|judged)/);

  const study = await callApi(page, "POST", "studies", { size: 9 });
  await page.goto(new URL(`#/review/${study.id}`, page.url()).href);
  await see(page, "This record has no moves");
}

async function analyse(page) {
  await page.setViewportSize(desktop.viewport);
  await point(page, "gg").hover();
  await page.mouse.wheel(0, -100);
  await see(page, "Move 11: Black A7.");

  await page.getByRole("radio", { name: "Black" }).check();
  await page.getByRole("button", { name: /^A chance to capture Move 11/ }).click();
  await button(page, "Analyse").click();
  await see(page, "Move 10: White F5");
  await page.locator(".study-options button").first().getByText("D3").first().waitFor();
  assert.equal(await page.locator(".mark-highlight").count(), 1);
  const [study] = page.url().match(/(?<=study\/)\w+/);

  await page.goBack();
  await button(page, "Overview").click();
  await button(page, "Analyse").click();
  await page.locator(".study-comment-head").getByText("Move 11: Black A7").waitFor();
  assert.ok(page.url().includes(study));
  await page.goBack();
}

test("a review speaks to the player whose side it knows", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const moves = missedCapture.map((point, i) => `;${"BW"[i % 2]}[${point}]`).join("");
  const { studies } = await callApi(
    page,
    "POST",
    "studies/import",
    `(;SZ[7]KM[7.5]PB[Heron]RE[W+R]${moves})`,
  );
  await callApi(page, "PUT", "me/names", { names: ["Heron"] });
  await see(page, "You lose by resignation");
  await page.goto(new URL(`#/review/${studies[0].id}`, page.url()).href);
  await see(page, "After it, you stayed behind.");
  await button(page, "Previous move").tap();
  await see(page, /you played A7\. The move in the red circle cost .* You trail by/);
  assert.doesNotMatch(await page.locator("main").innerText(), /Black/);
  await button(page, "Show me").tap();
  await see(page, "You played at the cross.");
  await button(page, "Better move").tap();
  await see(page, "D3, in the green circle, is better");
});

test("a second group in a reason has its own sentence and marks", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  // Black leaves H3 in atari, and the stones beside it depend on that one.
  const black =
    "AB[db][gb][ec][fc][ed][gd][hd][de][he][af][cf][ef][if][ag][bg][cg][dg][eg][hg][dh][ih][bi][di]";
  const white =
    "AW[cb][eb][bc][cc][dc][ad][dd][fd][be][ce][ee][fe][ge][bf][ff][hf][fg][gg][ah][bh][ch][eh][fh][hh][gi]";
  const { studies } = await callApi(page, "POST", "studies/import", `(;SZ[9]KM[-6]${black}${white};B[ei])`);
  await page.goto(new URL(`#/review/${studies[0].id}?move=1`, page.url()).href);
  await button(page, "Why?").tap();
  await see(
    page,
    /The stone at H3 was down to its last liberty.* What seems to matter more is that the stones at/,
  );
  assert.equal(await page.locator("[data-mark=triangle]").count(), 1);
  assert.equal(await page.locator("[data-mark=square]").count(), 2);
  await see(page, "Reading proves the first part.");
});

test("a large loss that a review does not stop at is explained when it is stepped onto", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  // Black misses the capture three times, which is told once.
  const moves = [...missedCapture.slice(0, 11), "gg", "ag", "ga", "ab", "eb"];
  const game = await openGame(page, { settings: { size: 7 } }, moves);
  await callApi(page, "POST", `games/${game.id}/commands`, { type: "resign", expect: game.version });
  await page.getByRole("link", { name: "Review", exact: true }).tap();
  await see(page, "To practise:");
  const { others } = await callApi(page, "GET", `games/${game.id}/review`);
  const { number } = others.find(({ color }) => color === "black");
  for (let at = moves.length; at > number; at--) await button(page, "Previous move").tap();
  await see(page, /^The stones at D5 /);
  assert.equal(await page.locator("[data-mark=triangle]").count(), 2);

  await button(page, "Look closer").tap();
  await button(page, "Why?").tap();
  await button(page, "Keep as a puzzle").tap();
  await see(page, "It will come back as a puzzle.");
  await page.reload();
  await see(page, "It will come back as a puzzle.");
  await page.goBack();
  await see(page, "To practise:");
});

test("on a phone, a large board's candidates have letters that can be read", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const study = await callApi(page, "POST", "studies", { size: 13 });
  await page.goto(new URL(`#/study/${study.id}`, page.url()).href);
  await button(page, "Analyse").tap();
  const texts = page.locator("[data-mark=candidate]").first().locator("text:visible");
  assert.equal(await texts.textContent(), "A");
  assert.ok((await texts.boundingBox()).height >= 14);
});

test("a review tells the rank that each side played at", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  const moves = "dd aa eb ab ce ac ee ad cc ae cf af bf ba cb gg ff ga fb ag".split(" ");
  const game = await openGame(page, { settings: { size: 7 } }, moves);
  await callApi(page, "POST", `games/${game.id}/commands`, { type: "resign", expect: game.version });
  await page.getByRole("link", { name: "Review", exact: true }).tap();
  await see(page, /Black played like about \d+ (kyu|dan) \(.+ to .+\)\. White played like about \d+ kyu/);
});
