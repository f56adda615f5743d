import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAccessibility, desktop, needsServer, openPage, phone, point, startServer } from "./harness.js";
import { keysIn, loadEnglish, read, translations } from "./words.js";

/** The parameters that an entry shows. Of plural forms, "other" has them all. */
function parameters(entry) {
  return [...new Set((entry.other ?? entry).match(/\{\w+\}/g))].sort().join(" ");
}

for (const name of translations) {
  test(`strings: ${name} has each English string, with its parameters, and no other`, async () => {
    const english = await loadEnglish();
    assert.ok(english.size > 100);
    const table = JSON.parse(read(`strings/${name}`));
    const faults = [];
    const seen = new Set();
    for (const { key, place } of keysIn(`strings/${name}`)) {
      const original = english.get(key)?.entry;
      if (seen.has(key)) faults.push(`${place}: "${key}" is given twice`);
      else if (!original) faults.push(`${place}: English has no "${key}"`);
      else if (parameters(table[key]) !== parameters(original)) {
        faults.push(
          `${place}: "${key}" has [${parameters(table[key])}], but English [${parameters(original)}]`,
        );
      }
      seen.add(key);
    }
    for (const [key, { place }] of english) {
      if (!table[key]) faults.push(`${place}: "${key}" is missing from ${name}`);
    }
    assert.ok(faults.length === 0, faults.join("\n"));
  });
}

test("the browser's language is used, until the player chooses another", async (t) => {
  const page = await openPage(
    t,
    await startServer(t),
    { ...phone, locale: "ja-JP" },
    "#/learn/capture/centre",
  );
  const pageLanguage = () => page.locator("html").getAttribute("lang");
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/[\w-]+\.json$/) ?? []),
    );

  await page.getByRole("heading", { name: "石を取る" }).waitFor();
  assert.equal(await pageLanguage(), "ja");
  assert.deepEqual(await fetched(), ["ja.json"]);

  await page.getByRole("button", { name: "設定" }).tap();
  await checkAccessibility(page);
  await page.getByRole("button", { name: "한국어" }).tap();
  await page.getByRole("heading", { name: "돌 따내기" }).waitFor();
  assert.equal(await pageLanguage(), "ko");
  assert.match(await point(page, "ee").getAttribute("aria-label"), /백돌, 활로 1개/);

  await page.reload();
  await page.getByRole("button", { name: "설정" }).tap();
  await page.getByRole("button", { name: "English" }).tap();
  await page.getByRole("heading", { name: "Capturing" }).waitFor();
  assert.deepEqual(await fetched(), []);
});

test("Chinese is found by its region, and a language that the page lacks gives English", async (t) => {
  const server = await startServer(t);
  for (const [locale, code, title] of [
    ["zh-CN", "zh-Hans", "学围棋"],
    ["fr-FR", "en", "Learn Go"],
  ]) {
    const page = await openPage(t, server, { ...phone, locale }, "#/learn");
    await page.getByRole("heading", { name: title }).waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), code);
    assert.equal(await page.locator(".lesson-card h3").first().getAttribute("lang"), code);
  }
});

test(
  "the first page is at most 300 kB before compression, with the longest translation",
  needsServer,
  async (t) => {
    const page = await openPage(t, await startServer(t), { ...desktop, locale: "ja" });
    await page.getByRole("heading", { name: /覚える囲碁/ }).waitFor();
    const bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0),
    );
    assert.ok(bytes > 100_000 && bytes <= 300_000, `${bytes} bytes`);
    t.diagnostic(`${bytes} bytes`);
  },
);
