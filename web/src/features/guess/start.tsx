// The choice of a side, and of the move to begin at.
import { useState } from "preact/hooks";
import type { Color, Guessing } from "../../api/types";
import type { Scene } from "../../board";
import { SideChoice } from "../../common/games/SideChoice";
import { usePosition } from "../../common/games/usePosition";
import { ownColor } from "../../common/games/words";
import { t } from "../../strings";
import { Button, closePart, Readable, route, StepButtons } from "../../ui";
import type { Guesses } from "./useGuesses";

/** Null unless it is wanted and its position has arrived. */
export function useStartScene(
  id: string,
  { seats, moves }: Guessing,
  guesses: Guesses,
  wanted: boolean,
): Scene | null {
  const { sheet, begin } = guesses;
  // A link from the study board names the move that was on show there.
  const linked = Math.trunc(Number(route.peek().query.get("move")));
  const [after, setAfter] = useState(linked > 0 && linked < moves - 1 ? linked : 0);
  const [side, setSide] = useState<Color>(sheet?.side ?? ownColor(seats) ?? "black");
  const position = usePosition(id, wanted ? after : null);
  if (!wanted || !position) return null;

  async function start(): Promise<void> {
    if (await begin({ side, after })) closePart(`#/guess/${id}`);
  }

  return {
    board: { position, inspect: true },
    panel: (
      <Readable class="guess-words" about="start">
        <SideChoice seats={seats} side={side} onChange={setSide} />
        <label class="guess-from small">
          {t("guess.from", { number: after + 1 })}
          <input
            type="range"
            max={moves - 1}
            value={after}
            onInput={(event) => setAfter(event.currentTarget.valueAsNumber)}
          />
        </label>
        <p class="small muted">
          {sheet?.score.guesses ? t("guess.replaces") : t("guess.how")}{" "}
          {sheet && (
            <button type="button" class="inline-button" onClick={() => closePart(`#/guess/${id}`)}>
              {t("common.cancel")}
            </button>
          )}
        </p>
      </Readable>
    ),
    controls: (
      <>
        <StepButtons at={after} last={moves - 1} onStep={setAfter} />
        <Button kind="primary" class="guess-start" onClick={start}>
          {t("guess.start")}
        </Button>
      </>
    ),
  };
}
