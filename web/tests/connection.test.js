import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openGame, see, seeAt } from "./games.js";
import { callApi, needsServer, openPage, point, startServer } from "./harness.js";

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a game goes on after a reload, and after the server is killed", needsServer, async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server);
  await openGame(page, {}, ["cc"]);
  await point(page, "gg").click();
  await seeAt(page, "gg", "white stone");
  await page.reload();
  await seeAt(page, "gg", "white stone");

  await server.stop();
  await page.getByText("Connection lost").waitFor();
  await point(page, "cg").click();
  await page.getByText("Tengen cannot be reached").waitFor();
  await server.start();
  await page.getByText("Connection lost").waitFor({ state: "detached" });
  await point(page, "gc").click();
  await seeAt(page, "gc", "black stone");
  assert.equal(await page.locator(".stone").count(), 3);
});

test("two tabs stay in step, and a hidden one lets go of its stream", needsServer, async (t) => {
  const first = await openPage(t, await startServer(t));
  const { id } = await openGame(first, {});
  const second = await first.context().newPage();
  await second.goto(first.url());
  await point(first, "cc").click();
  await seeAt(second, "cc", "black stone");
  await point(second, "gg").click();
  await seeAt(first, "gg", "white stone");

  await Promise.all([
    second.waitForEvent("requestfailed", (request) => request.url().endsWith("/events")),
    setHidden(second, true),
  ]);
  await point(first, "cg").click();
  await seeAt(first, "cg", "black stone");
  await point(second, "gc").click();
  await second.getByText("The game had already moved on").waitFor();
  await seeAt(second, "cg", "black stone");

  await setHidden(second, false);
  await button(first, "Pass").dblclick({ delay: 100 });
  await see(second, "White passed");
  assert.equal((await callApi(first, "GET", `games/${id}`)).moves.length, 4);

  await callApi(first, "DELETE", `games/${id}`);
  await see(second, "This game has been deleted");
  await second.reload();
  await see(second, "That game cannot be found");
});

test("a screen whose code cannot be fetched says so, and opens on a second try", needsServer, async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server);
  await page.getByRole("heading", { name: "Learn Go by playing it" }).waitFor();
  await server.stop();
  await page.getByRole("link", { name: "Open a record" }).click();
  await page.getByRole("heading", { name: "Tengen cannot be reached" }).waitFor();
  await server.start();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("heading", { name: "Study board" }).waitFor();
});
