import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../api/types";
import { colorName, StoneIcon } from "../../board";
import { axesOf, nameIn } from "../../common/games/words";
import { t } from "../../strings";
import { StepButtons } from "../../ui";
import type { History } from "./useHistory";

type Props = { game: Game; history: History; children?: ComponentChildren };

/** The list of moves, where there is room for it, and the buttons that step through them with the children beside. */
export function Moves({ game, history: { at, step }, children }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: current ? current.offsetTop - list.current.clientHeight / 2 : 0 });
  }, [at, game.moves.length]);

  return (
    <div class="moves">
      <ol ref={list} class="move-list" data-axes={axesOf(game.settings)} aria-label={t("play.moves")}>
        {game.moves.map(({ color, point }, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index + 1 === at || undefined}
              tabIndex={index + 1 === Math.max(at, 1) ? 0 : -1}
              onClick={() => step(index + 1)}
            >
              <small>{index + 1}</small>
              <StoneIcon color={color} />
              <span class="visually-hidden">{colorName(color)}</span>
              {nameIn(game, point)}
            </button>
          </li>
        ))}
      </ol>
      <div class="moves-bar">
        {children}
        <StepButtons at={at} last={game.moves.length} onStep={step}>
          {at}
        </StepButtons>
      </div>
    </div>
  );
}
