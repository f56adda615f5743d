import assert from "node:assert/strict";
import { test } from "node:test";
import { button, see, seeAt } from "./games.js";
import {
  callApi,
  checkAccessibility,
  desktop,
  needsServer,
  openPage,
  phone,
  point,
  startServer,
} from "./harness.js";

const told = (page, text) => page.getByRole("alert").getByText(text).waitFor();

test("friends on two devices play to an agreed result, and a third watches", needsServer, async (t) => {
  const server = await startServer(t);
  const ann = await openPage(t, server, desktop);
  // As under --lan, but without leaving this computer.
  const lan = `http://localhost:${new URL(server.link).port}/`;
  await ann.route("**/api/v1/me", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), lan } });
  });

  await ann.getByRole("button", { name: /^Invite a friend/ }).click();
  await ann.getByLabel("Your nickname").fill("Ann <b>");
  await button(ann, "Get the link").click();
  const invitation = await ann.getByLabel("Send this to your friend").inputValue();
  assert.ok(invitation.startsWith(`${lan}#/join/`), invitation);
  await ann.locator(".qr path[d^=M]").waitFor();
  await checkAccessibility(ann);
  await button(ann, "Copy").click();
  await told(ann, "Link copied");

  const ben = await openPage(t, { link: invitation }, phone);
  await see(ben, "Ann <b> invites you");
  await see(ben, "You play White");
  await checkAccessibility(ben);
  await ben.getByLabel("Your nickname").fill("Ben");
  await button(ben, "Join the game").tap();
  await told(ann, "Ben has joined");
  await see(ben, "You are White. Ann <b> plays first.");
  assert.equal((await button(ann, "Hint").count()) + (await button(ann, "Estimate").count()), 0);

  await button(ann, "More").click();
  await button(ann, "Let others watch").click();
  await ann.locator(".qr path[d^=M]").waitFor();
  const toWatch = await ann.getByLabel("Anyone with this link can watch").inputValue();
  await button(ann, "Close").click();

  const watcher = await openPage(t, { link: invitation }, phone);
  await see(watcher, "Someone has already joined");
  await watcher.goto(toWatch);
  await see(watcher, "You are watching");
  assert.equal(await button(watcher, "Resign").count(), 0);

  async function play(page, name) {
    await point(page, name).click();
    for (const viewer of [ann, ben, watcher]) await seeAt(viewer, name, "last move");
  }
  await play(ann, "cc");
  await button(ann, "Undo").click();
  await see(ben, "asks to take back a move");
  await checkAccessibility(ben);
  await button(ben, "Refuse").tap();
  await told(ann, "Ben wants the move to stand");
  await button(ann, "Undo").click();
  await button(ben, "Allow it").tap();
  await told(ann, "Ben let you take back your move");
  await play(ann, "ee");

  // Ben drops out, and comes back by the same link.
  await ben.goto("about:blank");
  await ben.goto(invitation);
  await play(ben, "aa");
  await button(watcher, "Previous move").tap();
  await see(watcher, "Move 1 of 2");
  await button(ann, "Pass").click();
  await see(ben, "passed. Pass too");
  await button(ben, "Pass").tap();

  await see(ann, "As marked");
  await button(ann, "Accept").click();
  await see(ann, "Waiting for Ben");
  await see(ben, "has accepted this count");
  await checkAccessibility(ben);
  await point(ben, "aa").tap();
  await told(ann, "you must both accept again");
  await button(ben, "Accept").tap();
  await see(ann, "Ben has accepted");
  await button(ann, "Accept").click();
  await button(watcher, "Back to the last move").tap();
  await watcher.getByRole("heading", { name: /(Ann <b>|Ben) wins by/ }).waitFor();
  await button(watcher, "Previous move").tap();
  await see(watcher, "Move 3 of 4");

  await button(ben, "Rematch").tap();
  await see(ann, "Ben asks for a rematch");
  await button(ann, "Play again").click();
  await see(ben, "You are Black");
  await see(ann, "You are White. Ben plays first.");

  // The third device turns out to be Ann's.
  await ann.goto(new URL("#/devices", ann.url()).href);
  assert.equal(await ann.getByLabel("Tengen’s address").inputValue(), lan);
  await checkAccessibility(ann);
  await button(ann, "Show my private link").click();
  await watcher.goto(await ann.getByLabel("Your private link").inputValue());
  await see(watcher, "Use your games on this device?");
  assert.deepEqual((await callApi(watcher, "GET", "games")).games, []);
  await button(watcher, "Yes, it is my link").tap();
  await see(watcher, "Ben to play");

  await button(ann, "Close").click();
  await button(ann, "Withdraw the link").click();
  await button(ann, "Withdraw").click();
  await told(ann, "no longer works");
  await watcher.getByRole("link", { name: /Ben to play/ }).tap();
  await see(watcher, "That game cannot be found");
  await watcher.getByText("Your link has been withdrawn").waitFor();
});
