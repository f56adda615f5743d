import { api } from "../../api/client";
import type { Game, NewGame } from "../../api/types";
import { navigate, toastError } from "../../ui";

let starting = false;

/**
 * Makes a game and goes to it, or shows why it could not. With no options it is 9×9 Go as Black against level 1.
 * A second call while the first is under way does nothing, so a double tap makes one game.
 */
export async function startGame(options: NewGame = {}): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    const game = await api.post<Game>("games", { settings: {}, ...options });
    navigate(`#/game/${game.id}`);
  } catch (error) {
    toastError(error);
  } finally {
    starting = false;
  }
}
