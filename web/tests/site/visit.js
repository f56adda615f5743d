import { friends, seeAt } from "../games.js";
import { callApi, desktop, openContext, point } from "../harness.js";

/** Opens the site as a visitor does, service worker and all. */
export async function visit(t, host, route = "", device = desktop) {
  const page = await (await openContext(t, device)).newPage();
  await page.goto(host.link + route);
  return page;
}

export const readyOffline = (page) => page.getByText("ready to work offline").first().waitFor();

/** Shows a new game between friends, and returns its id. */
export async function newGame(page, options = {}) {
  const { id } = await callApi(page, "POST", "games", { seats: friends, ...options });
  await page.goto(new URL(`#/game/${id}`, page.url()).href);
  return id;
}

export async function play(page, name) {
  await point(page, name).click();
  await seeAt(page, name, "stone");
}
