import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAccessibility, openPage, phone, startServer } from "./harness.js";

const problem = "(;SZ[9]AW[da][cb][db][ac:cc]AB[ea:ec][dc][ad:dd][ee][gd][cg])";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("Solve names the move and the goal, for one position only", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/study");
  const file = { name: "problem.sgf", mimeType: "application/octet-stream", buffer: Buffer.from(problem) };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Solve").click();
  const panel = page.getByRole("region", { name: "Solve" });
  await panel.getByText("Black plays B9.").waitFor({ timeout: 60_000 });
  assert.match(await panel.textContent(), /kills the marked group.*Proven/);
  assert.equal(await page.locator("[data-mark=triangle]").count(), 6);
  await checkAccessibility(page);

  await button(page, "Pass").click();
  await panel.waitFor({ state: "detached" });
  assert.equal(await button(page, "Solve").getAttribute("aria-pressed"), "false");
  assert.equal(await page.locator("[data-mark=triangle]").count(), 0);
});

test("Solve says what an empty board lacks", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/study");
  await page.getByRole("button", { name: /9×9/ }).first().click();
  await button(page, "Solve").click();
  await page.getByText("There is nothing to solve.").waitFor();
});
