import assert from "node:assert/strict";
import { test } from "node:test";
import {
  callApi,
  checkAccessibility,
  desktop,
  openPage,
  phone,
  point,
  readApi,
  startServer,
} from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

function shows(page, text) {
  return page.locator(".study-comment-head > b").getByText(text, { exact: true }).waitFor();
}

function pick(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content, "latin1") };
  return page.locator("input[type=file]").setInputFiles(file);
}

/** Opens a record at a node. Beside the page it gives the stored text, and another tab's way to edit. */
async function openStudy(t, record, node, device = desktop) {
  const page = await openPage(t, await startServer(t), device);
  const path = `studies/${(await callApi(page, "POST", "studies/import", record)).studies[0].id}`;
  await page.goto(new URL(`#/study/${path.split("/")[1]}?node=${node}`, page.url()).href);
  async function stored() {
    return (await readApi(page, "GET", `${path}/sgf`)).replace(/\n|GM.*UTF-8\]/g, "");
  }
  async function elsewhere(edit) {
    const { version } = await callApi(page, "GET", path);
    await callApi(page, "POST", `${path}/edits`, { ...edit, expect: version });
  }
  return { page, stored, elsewhere };
}

async function write(page, text) {
  await button(page, "Comment").click();
  await page.getByRole("textbox").fill(text);
}

const forked = "(;SZ[9];B[cc](;W[gg];B[gc])(;W[ee];B[ec]))";

test("a comment keeps to its move when another tab renumbers, rewrites or removes it", async (t) => {
  const { page, stored, elsewhere } = await openStudy(t, forked, 4);
  await shows(page, "Move 2: White E5");
  await write(page, "Mine");
  await elsewhere({ type: "comment", node: 4, text: "Theirs" });
  await elsewhere({ type: "remove", node: 3 });
  await button(page, "Save").click();
  await page.getByRole("dialog").getByText("Theirs").waitFor();
  await checkAccessibility(page);
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await stored(), "(;SZ[9];B[cc](;W[gg])(;W[ee]C[Mine];B[ec]))");

  await page.keyboard.press("ArrowRight");
  await shows(page, "Move 3: Black E7");
  await write(page, "Orphan");
  await elsewhere({ type: "remove", node: 4 });
  await button(page, "Save").click();
  await page.getByText(/has been removed.*Move 2: White E5/).waitFor();
  await button(page, "Add it here").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await stored(), "(;SZ[9];B[cc](;W[gg])(;W[ee]C[MineOrphan]))");
});

test("unsaved comments outlast steps, edits and a reload", async (t) => {
  const { page, stored } = await openStudy(t, forked, 4);
  await write(page, "Centre");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowUp");
  await shows(page, "Move 2: White G3");
  await write(page, "Corner");
  await page.keyboard.press("Escape");
  await point(page, "aa").click();
  await shows(page, "Move 3: Black A9");
  await page.reload();
  for (const move of ["Move 2: White E5", "Move 2: White G3"]) {
    await button(page, `Unsaved comment (${move})`).click();
    await button(page, "Save").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await shows(page, move);
  }
  assert.equal(await stored(), "(;SZ[9];B[cc](;W[gg]C[Corner](;B[gc])(;B[aa]))(;W[ee]C[Centre];B[ec]))");
  assert.equal(await page.locator(".study-draft").count(), 0);
});

test("a game keeps its end and its note, and a removal is undone", async (t) => {
  const game = "(;SZ[9]GC[The final.]RE[B+R];B[cc];W[gg]";
  const { page, stored } = await openStudy(t, `${game})`, 0, phone);
  await page.getByText("About this game: The final.").waitFor();
  await button(page, "Last move").tap();
  await shows(page, "Move 2: White G3");
  await button(page, "Pass").tap();
  await shows(page, "Move 3: Black passes");
  await button(page, "Main line").tap();
  await button(page, "End of the game").first().waitFor();
  assert.equal(await stored(), `${game}(;)(;B[]))`);

  await button(page, "Remove").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).tap();
  await shows(page, "Move 1: Black C7");
  await checkAccessibility(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  await button(page, "Undo remove").tap();
  await button(page, "End of the game").first().waitFor();
  assert.equal(await stored(), `${game}(;)(;B[]))`);
});

test("an import names what was damaged or known, and a charset is for one file", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/study");
  const games = "(;GN[One];B[aa])(;GN[Two];B[aa]?)(;GN[Three];B[aa];W[\n(;GM[1]GN[Four];B[bb])";
  await pick(page, "club.sgf", games);
  await page.getByText("club.sgf: 3 games joined your list.").waitFor();
  await page.getByText("One game was left out").waitFor();
  await page.getByText("Game 2: The text is not valid SGF.").waitFor();
  await page.getByText("Game 3 · Three: The game is cut short").waitFor();
  await pick(page, "again.sgf", games);
  await page.getByText("again.sgf: nothing new joined your list.").waitFor();
  await page
    .getByRole("list", { name: /3 games are already there/ })
    .getByRole("link", { name: "Four" })
    .waitFor();
  await checkAccessibility(page);
  await pick(page, "chess.sgf", "(;GM[3])(;GM[3])");
  await page.getByText("Game 2: This is a record of another game").waitFor();

  await page.getByText("Names or comments look garbled?").click();
  await page.getByLabel("Charset").selectOption("euc-kr");
  await pick(page, "korean.sgf", "(;CA[latin1]GN[\xc8\xe6])");
  await page.getByRole("heading", { name: "흑" }).waitFor();
  await page.goBack();
  await pick(page, "french.sgf", "(;GN[\xc3\xa9t\xc3\xa9])");
  await page.getByRole("heading", { name: "été" }).waitFor();
});

test("a web page is no record, and a file that is refused adds nothing", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/study");
  await pick(page, "page.html", "<html><script>for(;;){}</script></html>");
  await page.getByText("page.html could not be opened.").waitFor();
  await page.getByText("It holds no game record").waitFor();
  await pick(page, "many.sgf", Array.from({ length: 20_001 }, (_, n) => `(;GN[${n}])`).join(""));
  await page.getByText("many.sgf could not be opened.").waitFor();
  await page.getByText("past its limit of 20000 games, so nothing was added").waitFor();
  assert.deepEqual((await callApi(page, "GET", "games")).games, []);
});

test("after Play on, the record's moves can be neither undone nor blamed on the player", async (t) => {
  // Black's last move misses a capture.
  const record = "(;SZ[7];B[cc];W[dc];B[db];W[dd];B[cd];W[ee];B[ec];W[fd];B[ed];W[fc];B[aa];W[ga])";
  const { page } = await openStudy(t, record, 12);
  await button(page, "Play on").click();
  await button(page, "Start the game").click();
  await page.getByText("Your turn").first().waitFor();
  assert.ok(await button(page, "Undo").isDisabled());
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("heading", { name: "No big mistakes" }).waitFor();
});
