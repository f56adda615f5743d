import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame, see, seeAt, sumOf } from "./games.js";
import { checkAccessibility, desktop, openPage, phone, point, startServer } from "./harness.js";

// Black's corner has three points in a row, and Black will have to connect at ce.
const diagram = ["...XO..", "XXXXO..", "OOOOOOO", "XXXOOOO", ".X.X.OO", "XXXOOOO", ".XXXXXO"];

const stones = (symbol) =>
  diagram.flatMap((row, y) =>
    [...row].flatMap((at, x) => (at === symbol ? ["abcdefg"[x] + "abcdefg"[y]] : [])),
  );

for (const [name, device] of [
  ["a phone", phone],
  ["a desktop", desktop],
]) {
  test(`the count names an undecided group and a protective point on ${name}`, async (t) => {
    const page = await openPage(t, await startServer(t), device);
    const from = { black: stones("X"), white: stones("O"), toMove: "black" };
    await openGame(page, { settings: { size: 7, scoring: "territory", from } }, ["pass", "pass"]);
    await see(page, "live or die by who moves first");
    await seeAt(page, "ab", "?");
    await see(page, "A cross is no territory");
    await seeAt(page, "ce", "cross");
    await checkAccessibility(page);

    const before = await sumOf(page);
    await point(page, "ab").click();
    await seeAt(page, "ab", "dead");
    await seeAt(page, "ab", "?");
    assert.notDeepEqual(await sumOf(page), before);

    await button(page, "Accept").click();
    await page.getByRole("link", { name: "Review" }).waitFor();
    assert.doesNotMatch(await point(page, "ab").getAttribute("aria-label"), /\?/);
  });
}
