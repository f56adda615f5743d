import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button } from "../games.js";
import {
  checkAccessibility,
  onSite,
  openContext,
  point,
  scratchFolder,
  siteFolder,
  startHost,
  startServer,
  tengen,
} from "../harness.js";

const example = (name) => readFileSync(join(import.meta.dirname, "../../../bots", name), "utf8");

async function openEditor(t, link) {
  const context = await openContext(t);
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  await page.goto(new URL("bot/", link).href);
  return page;
}

/** Returns the output, once the work has ended. */
async function press(page, name, code) {
  if (code) await page.getByRole("textbox", { name: /bot's code/ }).fill(code);
  await button(page, name).click();
  await page.locator('[aria-busy="false"]:not(:empty)').waitFor();
  return page.getByRole("log", { name: "Output" }).textContent();
}

test("a bot is written, checked as the command does, played and kept", async (t) => {
  const host = await startHost(t);
  const page = await openEditor(t, host.link);
  assert.equal(await press(page, "Run"), "(3, 2)\n");
  assert.match(await press(page, "Check"), /^The bot keeps the rules/);
  await page.locator("details[open]", { hasText: "2. Capture" }).waitFor();
  await checkAccessibility(page);

  await button(page, "Play").click();
  await point(page, "dd").click();
  await page.locator('[data-point="dc"][aria-label*="hite"]').waitFor();
  if (process.env.TENGEN_PICTURES) await page.screenshot({ path: `${process.env.TENGEN_PICTURES}/bot.png` });
  await button(page, "Stop").click();

  const faulty =
    "import random\ndef place_stone(c, b, w):\n  print('hm')\n  return {0: (random.randrange(7), 0)}[len(b)]\n";
  const file = join(scratchFolder(), "my_bot.py");
  writeFileSync(file, faulty);
  // Times differ, and so do the marks that each version of Python draws under a line.
  const positions = (text) =>
    text.slice(text.indexOf("ok    "), text.indexOf("A whole game")).replace(/\d\.\d\d s|^ *[~^]+\n/gm, "");
  const shown = await press(page, "Check", faulty);
  assert.match(shown, /File "my_bot.py", line 4/);
  assert.equal(
    positions(shown),
    positions(spawnSync(tengen(), ["atari", "check", file], { encoding: "utf8" }).stdout),
  );

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.stop();
  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save to hand in").click(),
  ]);
  assert.deepEqual(
    [download.suggestedFilename(), readFileSync(await download.path(), "utf8")],
    ["my_bot.py", faulty],
  );
  await page.locator("input[type=file]").setInputFiles({
    name: "Zoë M.py",
    mimeType: "text/plain",
    buffer: Buffer.from(example("greedy.py")),
  });
  await button(page, "Replace").click();
  await press(page, "Check");
  await page.locator("details[open]", { hasText: "5. Look ahead" }).waitFor();
});

test("under the binary, a bot reaches nothing, and an endless loop is stopped", {
  skip: onSite,
}, async (t) => {
  const server = await startServer(t, ["--site", await siteFolder()]);
  const page = await openEditor(t, server.link);
  page.context().removeAllListeners("console"); // the content policy is meant to be breached
  const asked = [];
  page.context().on("response", (response) => response.url().includes("/api/") && asked.push(response.url()));
  const prying = `import js
print(js.origin)
try: js.indexedDB.open("tengen")
except Exception: print("no storage")
try:
  request = js.XMLHttpRequest.new()
  request.open("GET", "${new URL("api/v1/games", server.link)}", False)
  request.send()
except Exception: print("no network")
`;
  assert.equal(await press(page, "Run", prying), "null\nno storage\nno network\n");
  assert.deepEqual(asked, []);

  const check = press(page, "Check", "def place_stone(c, b, w):\n  while True:\n    pass\n");
  await page.getByText(/ran out of time.*line [23].*a loop that never ends/s).waitFor();
  await button(page, "Stop").click();
  assert.match(await check, /Stopped\.$/);
  assert.equal(await press(page, "Run", "print(1 + 1)"), "2\n");
});
