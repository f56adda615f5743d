import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, openGame, see } from "./games.js";
import { callApi, checkAccessibility, openPage, phone, startServer } from "./harness.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function restore(page, name, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Restore").click();
  await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

test("a backup carries games and progress to another Tengen, once", async (t) => {
  const old = await openPage(t, await startServer(t), phone);
  await callApi(old, "POST", "lessons/capture/centre/answer", { moves: ["fe"] });
  await openGame(old, {}, ["cc", "gg"]);
  await button(old, "Settings").tap();
  await link(old, "Back up and restore").tap();
  const [download] = await Promise.all([old.waitForEvent("download"), link(old, "Back up").press("Enter")]);
  assert.match(download.suggestedFilename(), /^backup-\d{4}-\d\d-\d\d\.tengen$/);
  const file = await readFile(await download.path());

  const page = await openPage(t, await startServer(t), phone, "#/backup");
  await restore(page, "game.sgf", Buffer.from("(;B[aa])"));
  await see(page, "This is not a backup");
  await restore(page, "cut.tengen", file.subarray(0, -9));
  await see(page, "damaged or cut short");
  assert.deepEqual((await callApi(page, "GET", "games")).games, []);

  await restore(page, "mine.tengen", file);
  await see(page, "One game joined your list.");
  await checkAccessibility(page);
  await restore(page, "mine.tengen", file);
  await see(page, "You already have everything in mine.tengen.");
  assert.deepEqual((await callApi(page, "GET", "learner")).done, ["capture/centre"]);
  const { games } = await callApi(page, "GET", "games");
  assert.deepEqual(
    games.map(({ black, white }) => [black, white]),
    [[["cc"], ["gg"]]],
  );
});

test("the first release of the format is restored, with a game of every kind", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/backup");
  await restore(
    page,
    "v1.tengen",
    await readFile(new URL("../../internal/app/backup/testdata/v1.tengen", import.meta.url)),
  );
  await see(page, "games joined your list.");
  for (const { id, kind } of (await callApi(page, "GET", "games")).games) {
    await page.goto(new URL(`#/${kind}/${id}`, page.url()).href);
    await page.getByRole("grid").waitFor();
    await page.goto(new URL("#/learn", page.url()).href);
    await page.getByRole("grid").waitFor({ state: "detached" });
  }
});
