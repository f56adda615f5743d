import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "./games.js";
import { checkAccessibility, openPage, phone, point, startServer } from "./harness.js";

const phase = (page, name) => page.locator(`.task[data-phase="${name}"]`).waitFor();
const labels = (page) => page.locator(".task [data-mark=label]").allTextContents();

test("a lettered move is refuted with its cost, and can be chosen on the board too", async (t) => {
  const page = await openPage(t, await startServer(t), phone, "#/learn/threats/peep");
  await phase(page, "asking");
  assert.deepEqual(await page.locator(".mark-letter").allTextContents(), ["A", "B", "C"]);
  await checkAccessibility(page);

  await point(page, "aa").tap(); // no letter, so no answer
  await button(page, "C").dblclick();
  await phase(page, "refuted");
  assert.match(await page.locator(".task-feedback").textContent(), /costs about \d+ points\. White 2 cuts/);
  assert.deepEqual(await labels(page), ["1", "2", "3", "4"]);

  await button(page, "Try again").tap();
  await phase(page, "asking");
  await point(page, "de").tap();
  await phase(page, "right");
});
