import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { callApi, checkAccessibility, desktop, openPage, phone, point, startServer } from "./harness.js";

const html = '<img src=x onerror="alert(1)">';
const record = `(;SZ[9]KM[750]PB[Heron]PW[Crane]ZZ[kept];B[cc]C[${html}]TR[cc](;W[gg];B[gc])(;W[ee]C[The centre.]))`;

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the panel describes a node. */
function shows(page, text) {
  return page.locator(".study-comment-head > b").getByText(text, { exact: true }).waitFor();
}

function pick(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content, "latin1") };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function download(page) {
  await button(page, "More").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /Download/ }).click(),
  ]);
  await page.keyboard.press("Escape");
  return (await readFile(await file.path(), "utf8")).replaceAll("\n", "");
}

test("a record is opened, explored by keyboard, annotated and downloaded whole", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/study");
  await pick(page, "game.sgf", record);
  await page.getByText("Komi 750 was read as 7.5.").waitFor();

  await page.keyboard.press("ArrowRight");
  await shows(page, "Move 1: Black C7");
  assert.equal(await page.locator(".study-comment > p").textContent(), html);
  assert.equal(await page.locator("[data-mark=triangle]").count(), 1);
  await checkAccessibility(page);
  await page.keyboard.press("End");
  await shows(page, "Move 3: Black G7");
  await page.keyboard.press("ArrowDown");
  await shows(page, "Move 2: White E5");
  await page.getByRole("slider").fill("0");
  await shows(page, "Start");
  await button(page, "Last move").click();
  await shows(page, "Move 2: White E5");

  await point(page, "ec").click();
  await shows(page, "Move 3: Black E7");
  await button(page, "Comment").click();
  await page.keyboard.type("Mine]");
  await button(page, "Save").click();
  await button(page, "Edit comment").waitFor();
  assert.match(await download(page), /ZZ\[kept\].*\(;W\[ee\]C\[The centre\.\];B\[ec\]C\[Mine\\\]\]\)\)$/);

  await page.waitForURL(/node=5$/);
  await page.reload();
  await shows(page, "Move 3: Black E7");

  // Another tab gets there first.
  const [id] = page.url().match(/(?<=study\/)\w+/);
  await callApi(page, "POST", `studies/${id}/edits`, { expect: 2, node: 0, type: "info", title: "Renamed" });
  await point(page, "aa").click();
  await page.getByRole("heading", { name: "Renamed" }).waitFor();
  await shows(page, "Move 3: Black E7");

  await button(page, "Remove").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await shows(page, "Move 2: White E5");
  await button(page, "Main line").click();
  await shows(page, "Move 1: Black C7");

  await button(page, "More").click();
  await button(page, "Title, players and rules").click();
  await page.getByLabel("Komi").fill("5.5");
  await page.getByRole("radio", { name: "Japanese rules" }).click();
  await button(page, "Save").click();
  await page.locator(".game-terms", { hasText: "komi 5.5 · territory scoring" }).waitFor();
});

test("a position is set up by touch, analysed and played on", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/study");
  await button(page, "9×9").tap();
  await point(page, "cc").tap();
  await point(page, "gg").tap();
  await page.getByRole("radio", { name: "White stone" }).tap();
  await point(page, "ee").tap();
  await page.getByRole("radio", { name: "White", exact: true }).tap();
  await page.locator(".player-active", { hasText: "White" }).waitFor();
  await button(page, "Set up").tap();

  const analysis = page.waitForRequest(/analysis/);
  await button(page, "Analyse").tap();
  await page.getByText(/leads by about|about even/).waitFor();
  await page.locator("[data-mark=candidate]").first().waitFor();
  await page.locator("[data-mark=ownership]").first().waitFor();
  const stream = await analysis;
  const ended = Promise.race(
    ["requestfailed", "requestfinished"].map((name) => page.waitForEvent(name, (r) => r === stream)),
  );
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await ended;
  await page.locator(".study-options button").first().tap();
  await page.locator("[data-mark=ghost]").first().waitFor();
  await checkAccessibility(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);

  await button(page, "Play on").tap();
  await page.getByRole("radio", { name: "2", exact: true }).tap();
  await button(page, "Start the game").tap();
  await page.waitForURL(/#\/game\//);
  const { seats, position } = await callApi(page, "GET", `games/${page.url().split("/").at(-1)}`);
  assert.deepEqual([seats.black.level, position.toMove, position.chains.length], [2, "white", 3]);
});

test("files that are garbled, broken, dropped or pasted each get their answer", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/study");
  await pick(page, "notes.txt", "\n  shopping list");
  await page.getByText(/holds no game record.*Line 2, column 3/).waitFor();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["(;GN[One])(;GM[2])(;GN[Two]SZ[13:7])"], "many.sgf"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("many.sgf: 2 games joined your list.").waitFor();
  await page.getByText("One game was left out").waitFor();
  await page.getByRole("link", { name: /^Two.*13×7/ }).waitFor();

  await pick(page, "korean.sgf", "(;SZ[9]PB[\xc8\xe6])");
  await page.getByText("not in the charset UTF-8").waitFor();
  await checkAccessibility(page);
  await button(page, "흑 Korean (EUC-KR)").click();
  await page.locator(".player", { hasText: "흑" }).waitFor();

  await page.goBack();
  await page.getByRole("link", { name: /^흑/ }).waitFor();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "(;CA[gbk]GN[棋谱])");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.getByRole("heading", { name: "棋谱" }).waitFor();
});
