import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "./games.js";
import { checkAccessibility, desktop, needsServer, openPage, phone, point, startServer } from "./harness.js";

const corner = "AW[ab:db][da]AB[ac:ec][ea][eb]";
const problems = {
  "eyes-10.sgf": `(;${corner}AB[ii];W[ba];B[ra])`,
  "eyes-9.sgf": `(;${corner}C[Black to <b>kill</b>.](;B[aa];W[ba]C[A is an eye.]LB[ca:A])(;B[ba]C[RIGHT]))`,
};

const phase = (page, name) => page.locator(`.task[data-phase="${name}"]`).waitFor();
const link = (page, name) => page.getByRole("link", { name });

function choose(page, files) {
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(text),
  }));
  return page.locator("input[type=file]").setInputFiles(chosen);
}

test("files chosen for study are offered as a set, which is solved zoomed, with one tap a move", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/study");
  await choose(page, problems);
  await button(page, "Solve, with answers hidden").tap();
  await page.getByRole("heading", { name: "eyes" }).waitFor();
  await checkAccessibility(page);
  await link(page, "Start solving").tap();
  await page.getByRole("paragraph").getByText("Black to <b>kill</b>.").first().waitFor();
  assert.equal(await page.locator("[data-point]").count(), 7 * 7);
  await checkAccessibility(page);

  await point(page, "aa").tap();
  await phase(page, "refuted");
  await page.locator(".task-feedback", { hasText: "A is an eye." }).waitFor();
  assert.match(await point(page, "ca").getAttribute("aria-label"), /labelled A/);
  await button(page, "Try again").tap();
  await phase(page, "asking");
  await point(page, "ba").tap();
  await link(page, "Next problem").tap();

  await page.getByText("its main line is taken as the answer").waitFor();
  await page.reload();
  await phase(page, "asking");
  assert.equal(await page.locator("[data-point]").count(), 10 * 10);
  await point(page, "ba").tap();
  await phase(page, "right");
  assert.match(await point(page, "ra").getAttribute("aria-label"), /black stone/); // the view has widened
  await link(page, "Done").tap();
  await link(page, "Problem 1, missed").waitFor();
  await link(page, "Problem 2, solved").waitFor();
});

test("a set names its damaged files, is not added twice, and is renamed and deleted", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/puzzles");
  await link(page, "Open a problem set").click();
  await choose(page, { ...problems, "eyes-11.sgf": "noise" });
  await page.getByText(/eyes-11\.sgf.*no game record/).waitFor();
  await checkAccessibility(page);
  await choose(page, problems);
  await page.getByText("You have these problems already").waitFor();

  await button(page, "More").click();
  await button(page, "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("Corners");
  await button(page, "Save").click();
  await page.getByRole("heading", { name: "Corners", level: 1 }).waitFor();
  await button(page, "More").click();
  await button(page, "Delete").click();
  await page.getByText("Your own files stay as they are.").waitFor();
  await button(page, "Delete").click();
  await button(page, "Choose files").waitFor();
  await link(page, "Puzzles").click();
  await link(page, "Open a problem set").waitFor();
});

test("a problem opens on the study board if the player insists", async (t) => {
  const page = await openPage(t, await startServer(t), desktop, "#/study");
  await choose(page, { "one.sgf": problems["eyes-9.sgf"] });
  await button(page, "Open on the study board").click();
  await page.waitForURL(/study\/\w+/);
});

test("a file on its way is still reported when another is chosen", needsServer, async (t) => {
  const page = await openPage(t, await startServer(t), desktop);
  for (const area of ["problems", "study"]) {
    await page.goto(new URL(`#/${area}`, page.url()).href);
    await page
      .getByRole("heading", { name: area === "study" ? /record|Study/ : /problems/, level: 1 })
      .waitFor();
    const held = new Promise((resolve) => page.route("**/import?*", resolve, { times: 1 }));
    await choose(page, { "slow.sgf": "noise" });
    const request = await held;
    await choose(page, { "quick.sgf": "more noise" });
    await page.getByText(/quick\.sgf.*no game record/).waitFor();
    await request.continue();
    await page.getByText(/slow\.sgf.*no game record/).waitFor();
  }
});
