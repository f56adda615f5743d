// Things that happen at once, on two devices or one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame, see, seeAt, walls } from "./games.js";
import { callApi, desktop, needsServer, openPage, phone, point, startServer } from "./harness.js";

const invited = { seats: { black: { kind: "human" }, white: { kind: "invited" } } };
const goTo = (page, route) => page.goto(new URL(route, page.url()).href);
const stranger = (t, server, device) => openPage(t, { link: new URL(server.link).origin }, device);
const join = (page, { id, links }) => callApi(page, "POST", `games/${id}/join`, { token: links.invite });

async function command(page, id, body) {
  const { version } = await callApi(page, "GET", `games/${id}`);
  await callApi(page, "POST", `games/${id}/commands`, { ...body, expect: version });
}

/** Keeps the page's commands of a type from the server, until the returned function is called. */
async function holdUp(page, type) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/commands", async (route) => {
    if (route.request().postDataJSON().type === type) await released;
    await route.fallback();
  });
  return release;
}

test("the list notices a friend, and Delete warns before it resigns", needsServer, async (t) => {
  const server = await startServer(t);
  const [ann, ben] = [await openPage(t, server), await stranger(t, server)];
  await callApi(ben, "PUT", "me", { name: "Ben" });
  const game = await callApi(ann, "POST", "games", invited);
  await button(ann, "Delete: With an invited friend").click();
  await ann.getByText("is not over. Deleting it resigns").waitFor();
  await join(ben, game);
  await see(ann, "Your turn");
  assert.equal((await callApi(ben, "GET", `games/${game.id}`)).result, null);
  await button(ann, "Delete").click();
  await see(ben, "You win by resignation");
});

test("older pages of the list stay whole as games move to the top", async (t) => {
  const page = await openPage(t, await startServer(t));
  const ids = [];
  while (ids.length < 26) ids.push((await callApi(page, "POST", "games", invited)).id);
  const entry = (n) => page.locator(".games li a").nth(n);
  const shows = (n, id) =>
    entry(n)
      .and(page.locator(`[href$="${id}"]`))
      .waitFor();
  await shows(0, ids[25]);
  await button(page, "Show older games").click();
  await shows(25, ids[0]);
  await command(page, ids[0], { type: "move", point: "cc" });
  await shows(0, ids[0]);
  await shows(25, ids[1]);
  assert.equal(await page.locator(".games li").count(), 26);
});

test("a move made while a hint loads is played", async (t) => {
  const page = await openPage(t, await startServer(t));
  await openGame(page, {});
  const release = await holdUp(page, "hint");
  await button(page, "Hint").click();
  await see(page, "Looking for a good move");
  await point(page, "cc").click();
  await seeAt(page, "cc", "black stone");
  await see(page, "White to play");
  await Promise.all([page.waitForResponse(/games\/\w+$/), release()]); // the refusal makes it look again
  assert.equal(await page.locator(".toast").count(), 0);
});

test("friends resume, accept together, and take a watcher to the rematch", needsServer, async (t) => {
  const server = await startServer(t);
  const ann = await openPage(t, server, desktop);
  const [ben, watcher] = [await stranger(t, server, phone), await stranger(t, server, phone)];
  const game = await openGame(ann, invited, walls.slice(0, 1));
  await see(ann, "White to play");
  await see(ann, "Not joined");
  await join(ben, game);
  await goTo(ben, `#/game/${game.id}`);
  await goTo(watcher, `#/watch/${game.id}/${game.links.watch}`);
  for (const [n, point] of walls.entries()) {
    if (n > 0) await command(n % 2 ? ben : ann, game.id, { type: "move", point });
  }
  async function passTwice() {
    await command(ann, game.id, { type: "pass" });
    await see(ben, "Pass too");
    await command(ben, game.id, { type: "pass" });
    for (const page of [ann, ben]) await see(page, "As marked");
  }
  await passTwice();
  await button(ben, "Resume").tap();
  await see(ann, "Your turn");
  assert.equal(await ann.getByText("Pass too").count(), 0);
  await passTwice();

  const release = await holdUp(ben, "accept");
  await button(ben, "Accept").tap();
  await button(ann, "Accept").click();
  await see(ann, "You have accepted");
  release();
  await see(ann, "You win by");

  await see(watcher, "wins by");
  for (const page of [ann, ben]) await command(page, game.id, { type: "rematch" });
  await see(watcher, "You are watching");
  await watcher.goBack();
  await watcher.getByRole("link", { name: "Next game" }).tap();
  await see(watcher, "You are watching");
});

test("a watcher follows a rematch on one device", needsServer, async (t) => {
  const server = await startServer(t);
  const [page, watcher] = [await openPage(t, server), await stranger(t, server)];
  const game = await openGame(page, {});
  await goTo(watcher, `#/watch/${game.id}/${game.links.watch}`);
  await command(page, game.id, { type: "resign" });
  await see(watcher, "wins by resignation");
  await button(page, "Rematch").click();
  await see(page, "Black to play");
  await point(page, "cc").click();
  await seeAt(watcher, "cc", "black stone");
});
