import assert from "node:assert/strict";
import { test } from "node:test";
import { button, see } from "./games.js";
import { callApi, checkAccessibility, needsServer, openPage, phone, startServer } from "./harness.js";

const stranger = (t, server, device) => openPage(t, { link: new URL(server.link).origin }, device);

async function openLinkOf(owner, page) {
  const { key } = await callApi(owner, "POST", "me/link");
  await page.goto(new URL(`#/carry/${key}`, page.url()).href);
}

test("another's link warns that games stay behind, and there is a way back", needsServer, async (t) => {
  const server = await startServer(t);
  const [ann, ben] = [await stranger(t, server, phone), await stranger(t, server)];
  await callApi(ann, "POST", "games", { seats: { white: { level: 2 } } });
  await callApi(ben, "POST", "games", { seats: { white: { level: 3 } } });
  await callApi(ann, "POST", "games", { seats: { white: { level: 4 } } });
  await button(ann, /^Delete.*Level 4/).tap();
  await button(ann, "Undo").waitFor();
  await openLinkOf(ben, ann);
  await see(ann, "The games already here come along");
  await callApi(ann, "POST", "me/link"); // as in another tab
  await button(ann, "Yes, it is my link").tap();
  await see(ann, "they stay behind");
  await checkAccessibility(ann);
  await button(ann, "Yes, it is my link").tap();
  await see(ann, "Against Level 3");
  assert.equal(await button(ann, "Undo").count(), 0, "what the page kept of the last player is gone");
  await checkAccessibility(ann);
  await button(ann, "Go back to them").tap();
  await button(ann, "Go back").tap();
  await see(ann, "Against Level 2");
  assert.equal(await button(ann, "Go back to them").count(), 0);
});

test(
  "a second device withdraws the link: the first stays in, and a third is told why it is out",
  needsServer,
  async (t) => {
    const server = await startServer(t);
    const first = await openPage(t, server);
    const [second, third] = [await stranger(t, server), await stranger(t, server, phone)];
    await callApi(first, "POST", "games", {});
    for (const page of [second, third]) {
      await openLinkOf(first, page);
      await button(page, "Yes, it is my link").click();
      await see(page, "Against Level 1");
    }
    await callApi(second, "DELETE", "me/link");
    await callApi(first, "POST", "games", { seats: { white: { level: 2 } } });
    await see(first, "Against Level 2");
    await third.getByRole("dialog", { name: "Your link has been withdrawn" }).waitFor();
    await checkAccessibility(third);
    await Promise.all([third.waitForResponse("**/me/notice"), button(third, "Done").tap()]);
    assert.equal((await callApi(third, "GET", "me")).notice, null);
    assert.deepEqual((await callApi(third, "GET", "games")).games, []);
  },
);
