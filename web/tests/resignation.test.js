import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame, see } from "./games.js";
import { callApi, checkAccessibility, openPage, phone, startServer } from "./harness.js";

const points = [..."cbdae"].flatMap((y) => [..."cbdae"].map((x) => x + y));

/** Plays any legal moves against a computer whose komi it can never make up, until it offers to resign. */
async function reachOffer(page) {
  const seats = { black: { kind: "human" }, white: { kind: "computer", level: 1 } };
  let game = await openGame(page, { settings: { size: 5, komi: -60.5 }, seats });
  const path = `games/${game.id}`;
  while (!game.resignOffer) {
    const { chains, forbidden } = game.position;
    const taken = [...chains.flatMap(({ stones }) => stones), ...forbidden.map(({ point }) => point)];
    const point = points.find((name) => !taken.includes(name));
    assert.ok(point && game.moves.length < 40, "the computer offers to resign");
    game = await callApi(page, "POST", `${path}/commands`, { type: "move", point, expect: game.version });
    while (game.thinking) game = await page.waitForTimeout(30).then(() => callApi(page, "GET", path));
  }
  await see(page, "Level 1 sees no way to win");
  return path;
}

test("the computer's offer to resign can be taken, or the game played out", async (t) => {
  const page = await openPage(t, await startServer(t), phone);
  await reachOffer(page);
  await checkAccessibility(page);
  await button(page, "Take the win").tap();
  await page.getByRole("heading", { name: "You win by resignation" }).waitFor();

  const path = await reachOffer(page);
  await button(page, "Play it out").tap();
  await see(page, /Your turn|Level 1 passed/);
  const { phase, resignOffer } = await callApi(page, "GET", path);
  assert.deepEqual({ phase, resignOffer }, { phase: "playing", resignOffer: null });
});
