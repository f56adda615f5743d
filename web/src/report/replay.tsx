// The thumbnails and the replay of a tournament's report, whose page is internal/front/report/report.html.
// The address ends in #game-N while a game is open.
import "./report.css";
import "./replay.css";
import { render } from "preact";
import { pointXY } from "../board/points";
import { StoneArt } from "../board/StoneArt";
import { byId, colorOfMove, type Game, gameAt, Meetings, movesOf, Picture, Thumbnails } from "./games";

const moveMs = 600;

const bot = byId<HTMLSelectElement>("bot");
const slider = byId<HTMLInputElement>("move");
const dialog = byId<HTMLDialogElement>("replay");

let watched: Game;
let timer = 0;

function showThumbnails(): void {
  render(<Thumbnails bot={bot.value} />, byId("thumbnails"));
}

function showMove(wanted: number): void {
  const moves = movesOf(watched);
  const count = Math.max(0, Math.min(wanted, moves.length));
  const point = moves[count - 1];
  slider.valueAsNumber = count;
  render(<Picture game={watched} count={count} large />, byId("board"));
  byId("caption").textContent = point
    ? `Move ${count} of ${moves.length}: ${colorOfMove(count - 1)} at (${pointXY(point).join(", ")})` +
      (count <= watched.opening ? ", drawn at random" : "")
    : "The start";
  if (count === moves.length) pause();
}

function step(by: number): void {
  showMove(slider.valueAsNumber + by);
}

function pause(): void {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function play(): void {
  if (slider.value === slider.max) showMove(0);
  timer = setInterval(step, moveMs, 1);
  byId("play").textContent = "Pause";
}

function watch(game: Game): void {
  watched = game;
  for (const field of ["black", "white", "outcome", "details"] as const)
    byId(field).textContent = game[field] ?? "";
  byId("file").textContent = `games/${game.file}`;
  render(<Meetings game={game} />, byId("others"));
  slider.max = String(movesOf(game).length);
  showMove(movesOf(game).length);
  if (!dialog.open) dialog.showModal();
  slider.focus({ preventScroll: true });
}

function followAddress(): void {
  const game = gameAt(location.hash);
  if (game) watch(game);
  else dialog.close();
}

/** Wires a control that takes over from the automatic replay. */
function byHand(id: string, event: string, action: () => void): void {
  byId(id).addEventListener(event, () => {
    pause();
    action();
  });
}

byHand("back", "click", () => step(-1));
byHand("forward", "click", () => step(1));
byHand("move", "input", () => step(0));
byHand("close", "click", () => dialog.close());
byHand("replay", "close", () => {
  if (location.hash.startsWith("#game-")) history.replaceState(null, "", location.href.split("#")[0]);
});
byId("play").addEventListener("click", () => (timer ? pause() : play()));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
bot.addEventListener("change", showThumbnails);
for (const link of document.querySelectorAll<HTMLElement>("[data-bot]")) {
  link.addEventListener("click", () => {
    bot.value = link.dataset.bot ?? "";
    showThumbnails();
  });
}
addEventListener("hashchange", followAddress);
render(<StoneArt />, byId("art"));
showThumbnails();
followAddress();
