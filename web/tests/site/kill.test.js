import assert from "node:assert/strict";
import { test } from "node:test";
import { callApi, desktop, point, scratchFolder, startHost } from "../harness.js";
import { launch } from "./profile.js";
import { newGame, play } from "./visit.js";

const kills = process.env.TENGEN_SLOW ? 100 : 3;

/** No two of these touch, so none is ever captured. */
const points = [..."acegikmoqs"].flatMap((row) => [..."acegikmoqs"].map((column) => column + row));

test(`killing the browser in mid-game ${kills} times loses no move that was shown`, async (t) => {
  const [host, profile] = [await startHost(t), scratchFolder()];
  const shown = new Map();
  let browser;
  let id;
  t.after(() => browser.context.close());
  for (let round = 0; ; round++) {
    browser = await launch(profile, desktop);
    const { page } = browser;
    await page.goto(host.link + (id ? `#/game/${id}` : ""));
    let made = 0;
    for (const [game, count] of shown) {
      made = (await callApi(page, "GET", `games/${game}`)).moves.length;
      assert.ok(made === count || made === count + 1, `after kill ${round}: ${count} shown, ${made} kept`);
      shown.set(game, made);
    }
    if (round === kills) break;
    if (!id || made > points.length - 5) [id, made] = [await newGame(page, { settings: { size: 19 } }), 0];
    for (const name of points.slice(made, made + 1 + (round % 3))) {
      await play(page, name);
      shown.set(id, ++made);
    }
    // Every other kill comes as the move is shown. The rest come while one more is on its way to the disk.
    if (round % 2 === 1) {
      await point(page, points[made]).click();
      await new Promise((resolve) => setTimeout(resolve, (round * 7) % 16));
    }
    await browser.kill();
  }
});
