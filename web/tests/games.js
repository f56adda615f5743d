// Set positions, and ways to play them on the page.
import { callApi, point } from "./harness.js";

export const friends = { black: { kind: "human" }, white: { kind: "human" } };

/** Black walls off five columns and White four, and White adds a hopeless stone at A5. Black wins by 45 to 43.5. */
export const walls = [..."abcdefghi"].flatMap((row) => [`e${row}`, `f${row}`]).concat("cd", "ae");

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits for text to be shown in the page's content. */
export const see = (page, text) =>
  page.locator("main").getByText(text).filter({ visible: true }).first().waitFor();

/** Waits until a point's spoken description holds the text. */
export const seeAt = (page, name, text) =>
  point(page, name)
    .and(page.locator(`[aria-label*="${text}"]`))
    .waitFor();

/** Makes a game through the API, plays the moves in it, and shows it. */
export async function openGame(page, options, moves = []) {
  let game = await callApi(page, "POST", "games", { seats: friends, ...options });
  for (const move of moves) {
    const command = move === "pass" ? { type: "pass" } : { type: "move", point: move };
    game = await callApi(page, "POST", `games/${game.id}/commands`, { ...command, expect: game.version });
  }
  const connected = page.waitForResponse(`**/games/${game.id}/events`);
  await page.goto(new URL(`#/game/${game.id}`, page.url()).href);
  await connected;
  await page.getByRole("grid").waitFor();
  return game;
}

/** The figures of the count's sum, by colour. */
export function sumOf(page) {
  return page.getByRole("table", { name: "The count" }).evaluate((table) => {
    const rows = [...table.tBodies[0].rows].map((row) =>
      [...row.cells].map((cell) => cell.textContent.trim()),
    );
    return Object.fromEntries(rows.map(([color, ...figures]) => [color, figures.map(Number)]));
  });
}

/** Waits until the board, and all the words below it, are in view and clear of the controls. */
export function seeAllWords(page) {
  return page.waitForFunction(() => {
    const [board, words, controls] = [".board", ".readable", ".layout-controls"].map((part) =>
      document.querySelector(part).getBoundingClientRect(),
    );
    return board.top >= 0 && words.bottom <= controls.top;
  });
}
