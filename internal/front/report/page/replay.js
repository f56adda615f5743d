// Draws the thumbnails and the replay. The address ends in #game-N while a game is open.

/**
 * @typedef {{black: string, white: string, winner: string, moves?: string[], opening: number,
 *   captured?: string[], outcome: string, forfeit?: boolean, details?: string, file: string}} Game
 */

const $ = (/** @type {string} */ id) => document.getElementById(id);

/** @type {{size: number, black: string[], white: string[], games: Game[]}} */
const { size, games, ...start } = JSON.parse($("data").textContent);
const MOVE_MILLISECONDS = 600;

/** Makes an element. Strings among the children stay text. */
function element(tag, attributes, ...children) {
  const drawn = ["svg", "path", "circle", "text"].includes(tag);
  const node = drawn
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const coordinates = (/** @type {string} */ point) => [...point].map((letter) => letter.charCodeAt(0) - 97);
const colorOfMove = (/** @type {number} */ index) => (index % 2 ? "white" : "black");
const movesOf = (/** @type {Game} */ game) => game.moves ?? [];

/** Draws a game after so many moves; a large board has axes and move numbers. */
function drawBoard(game, count, large) {
  const margin = large ? 1.05 : 0.65;
  const side = size - 1 + margin + 0.65;
  const svg = element("svg", {
    class: "board",
    viewBox: `${-margin} ${-margin} ${side} ${side}`,
    "aria-hidden": true,
  });
  const lines = [...Array(size).keys()];
  svg.append(element("path", { d: lines.map((i) => `M0 ${i}H${size - 1}M${i} 0V${size - 1}`).join("") }));
  const label = (x, y, text, style = "") =>
    svg.append(element("text", { x, y: y + 0.1, class: style }, text));
  for (const i of large ? lines : []) {
    label(i, -0.75, i);
    label(-0.75, i, i);
  }
  const captured = (count === movesOf(game).length && game.captured) || [];
  const stone = (point, color, number) => {
    const [x, y] = coordinates(point);
    const disc = (r, style) => svg.append(element("circle", { cx: x, cy: y, r, class: style }));
    disc(0.47, color);
    if (captured.includes(point)) disc(0.43, "ring capture");
    if (number === count) disc(0.28, `ring on-${color}`);
    if (large && number) label(x, y, number, `on-${color}`);
  };
  for (const color of ["black", "white"]) for (const point of start[color]) stone(point, color);
  for (const [i, point] of movesOf(game).slice(0, count).entries()) stone(point, colorOfMove(i), i + 1);
  return svg;
}

function showThumbnails() {
  const name = $("bot").value;
  const cards = games.flatMap((game, i) => {
    if (game.black !== name && game.white !== name) return [];
    const [color, opponent] = game.black === name ? ["black", game.white] : ["white", game.black];
    const won = game.winner === color;
    const verdict = won ? "Won" : game.forfeit ? "Forfeited" : "Lost";
    const link = element(
      "a",
      { href: `#game-${i + 1}`, class: "card" },
      drawBoard(game, movesOf(game).length, false),
      element("b", { class: won ? "good" : "bad" }, `${verdict} as ${color}`),
      element("span", {}, "against ", element("bdi", {}, opponent)),
    );
    return element("li", {}, link);
  });
  $("thumbnails").replaceChildren(...cards);
}

/** @type {Game | undefined} */
let watched;
let timer = 0;

function showMove(/** @type {number} */ wanted) {
  const moves = movesOf(watched);
  const count = Math.max(0, Math.min(wanted, moves.length));
  $("move").value = count;
  $("board").replaceChildren(drawBoard(watched, count, true));
  $("caption").textContent = count
    ? `Move ${count} of ${moves.length}: ${colorOfMove(count - 1)} at (${coordinates(moves[count - 1]).join(", ")})` +
      (count <= watched.opening ? ", drawn at random" : "")
    : "The start";
  if (count === moves.length) pause();
}

const step = (/** @type {number} */ by) => showMove($("move").valueAsNumber + by);

function pause() {
  clearInterval(timer);
  timer = 0;
  $("play").textContent = "Play";
}

function play() {
  if ($("move").value === $("move").max) showMove(0);
  timer = setInterval(step, MOVE_MILLISECONDS, 1);
  $("play").textContent = "Pause";
}

function watch(/** @type {Game} */ game) {
  watched = game;
  for (const field of ["black", "white", "outcome", "details"]) $(field).textContent = game[field] ?? "";
  $("file").textContent = `games/${game.file}`;
  const pair = [game.black, game.white];
  const meetings = [...games.entries()].filter(
    ([, other]) => pair.includes(other.black) && pair.includes(other.white),
  );
  const chips = meetings.map(([i, other], n) =>
    element(
      "li",
      {},
      element("a", { href: `#game-${i + 1}`, "aria-current": other === game }, `Game ${n + 1}`),
    ),
  );
  $("others").replaceChildren(...chips);
  $("move").max = movesOf(game).length;
  showMove(movesOf(game).length);
  if (!$("replay").open) $("replay").showModal();
  $("move").focus({ preventScroll: true });
}

function followAddress() {
  const game = games[location.hash.match(/^#game-(\d+)$/)?.[1] - 1];
  if (game) watch(game);
  else $("replay").close();
}

/** Wires a control that takes over from the automatic replay. */
function byHand(id, event, action) {
  $(id).addEventListener(event, () => {
    pause();
    action();
  });
}

byHand("back", "click", () => step(-1));
byHand("forward", "click", () => step(1));
byHand("move", "input", () => step(0));
byHand("close", "click", () => $("replay").close());
byHand("replay", "close", () => {
  if (location.hash.startsWith("#game-")) history.replaceState(null, "", location.href.split("#")[0]);
});
$("play").addEventListener("click", () => (timer ? pause() : play()));
$("replay").addEventListener("click", (event) => event.target === $("replay") && $("replay").close());
$("bot").addEventListener("change", showThumbnails);
for (const link of document.querySelectorAll("[data-bot]")) {
  link.addEventListener("click", () => {
    $("bot").value = link.dataset.bot;
    showThumbnails();
  });
}
addEventListener("hashchange", followAddress);
showThumbnails();
followAddress();
