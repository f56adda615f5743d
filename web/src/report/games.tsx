// A tournament's games, as internal/front/report writes them into its page, and their pictures.
import "../board/board.css";
import "../board/marks.css";
import type { JSX } from "preact";
import type { Color, Point } from "../api/types";
import { Diagram } from "../board/Diagram";
import type { Marks } from "../board/marks";

export type Game = Record<Color, string> & {
  winner: Color;
  moves?: Point[];
  /** So many moves were drawn at random. */
  opening: number;
  captured?: Point[];
  outcome: string;
  forfeit?: boolean;
  details?: string;
  file: string;
};

type Tournament = Record<Color, Point[]> & { size: number; games: Game[] };

export function byId<E extends HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

const { size, games, ...start }: Tournament = JSON.parse(byId("data").textContent);

export const colorOfMove = (index: number): Color => (index % 2 ? "white" : "black");
export const movesOf = (game: Game): Point[] => game.moves ?? [];

/** A game after so many moves. Captured stones stay, ringed; a large board has axes and move numbers. */
export function Picture({ game, count, large }: { game: Game; count: number; large?: boolean }): JSX.Element {
  const played = movesOf(game).slice(0, count);
  const stones = (color: Color): Point[] => [
    ...start[color],
    ...played.filter((_, i) => colorOfMove(i) === color),
  ];
  const marks: Marks = {
    highlights: { info: played.slice(-1), bad: count === movesOf(game).length ? game.captured : [] },
    labels: large ? Object.fromEntries(played.map((point, i) => [point, String(i + 1)])) : {},
  };
  const position = { width: size, height: size, black: stones("black"), white: stones("white") };
  return <Diagram position={position} marks={marks} axes={large ? "xy" : undefined} />;
}

/** A card for each game of a bot. */
export function Thumbnails({ bot }: { bot: string }): JSX.Element[] {
  return games.flatMap((game, i) => {
    if (game.black !== bot && game.white !== bot) return [];
    const [color, opponent] = game.black === bot ? ["black", game.white] : ["white", game.black];
    const won = game.winner === color;
    return (
      <li key={game.file}>
        <a href={`#game-${i + 1}`} class="card">
          <Picture game={game} count={movesOf(game).length} />
          <b class={won ? "good" : "bad"}>
            {won ? "Won" : game.forfeit ? "Forfeited" : "Lost"} as {color}
          </b>
          <span>
            against <bdi>{opponent}</bdi>
          </span>
        </a>
      </li>
    );
  });
}

/** A link to each game between the same two bots. */
export function Meetings({ game }: { game: Game }): JSX.Element[] {
  const pair = [game.black, game.white];
  return [...games.entries()]
    .filter(([, other]) => pair.includes(other.black) && pair.includes(other.white))
    .map(([i, other], n) => (
      <li key={other.file}>
        <a href={`#game-${i + 1}`} aria-current={other === game}>
          Game {n + 1}
        </a>
      </li>
    ));
}

export function gameAt(hash: string): Game | undefined {
  return games[Number(hash.match(/^#game-(\d+)$/)?.[1]) - 1];
}
