import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame } from "./games.js";
import { openPage, phone, startServer } from "./harness.js";

test("Back closes a dialog, and one that was closed otherwise leaves nothing to go back through", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/rules");
  const dialog = page.locator("dialog[open]");
  const closed = () =>
    page.waitForFunction(() => !document.querySelector("dialog") && !history.state?.dialog);
  async function backTo(hash) {
    await page.goBack();
    await closed();
    assert.equal(new URL(page.url()).hash, hash);
  }

  await page.getByRole("link", { name: "Tengen home" }).tap();
  await button(page, "Options: Play Go").tap();
  await dialog.waitFor();
  await backTo("#/");

  await button(page, "Options: Play Go").tap();
  await button(page, "Close").tap();
  await closed();
  await button(page, "Options: Play Go").tap();
  await dialog.waitFor();
  await page.reload();
  await closed();

  await button(page, "Settings").tap();
  await dialog.getByRole("link", { name: /Back up/ }).tap();
  await page.waitForURL("**/#/backup");
  await backTo("#/");

  await button(page, "Options: Play Go").tap();
  await dialog.locator(".dialog-actions .button-primary").tap();
  await page.getByRole("grid").waitFor();
  await backTo("#/");
  await backTo("#/rules");

  // One dialog takes the place of another.
  const { id } = await openGame(page, {});
  await button(page, "More").tap();
  await button(page, "New game…").tap();
  await dialog.locator(".dialog-actions").waitFor();
  await backTo(`#/game/${id}`);
  await backTo("#/rules");
});
