import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PairingMethod, Settings } from "../../api/types";
import { ClockTerms } from "../../common/games/ClockTerms";
import { levels } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Callout, Choice, Dialog } from "../../ui";
import type { PartProps } from "./teacher";

type Terms = Pick<Settings, "game" | "size" | "start" | "captureGoal" | "scoring" | "clock"> & {
  method: PairingMethod;
  level: number;
};

const sizes = { atari: [7, 9], go: [9, 13, 19] };
const usual: Terms = {
  game: "atari",
  size: 7,
  start: "empty",
  captureGoal: 1,
  scoring: "area",
  method: "random",
  level: 1,
};

/** It starts from the terms of the last round. */
export function RoundDialog({
  view: { round, pupils },
  send,
  onClose,
}: PartProps & { onClose: () => void }): JSX.Element {
  const [terms, setTerms] = useState<Terms>({
    ...usual,
    ...round?.settings,
    ...(round && { method: round.method, level: round.level }),
  });
  const change = (some: Partial<Terms>): void => setTerms({ ...terms, ...some });
  const { game, size, start, scoring, clock, method, level } = terms;
  const captureGoal = terms.captureGoal || 1;
  const isBegun = round?.matches.some(({ result, board }) => result !== "none" || board);
  const unfinished = isBegun ? (round?.matches.filter(({ result }) => result === "none").length ?? 0) : 0;

  function begin(): void {
    onClose();
    void send({ type: "round", settings: { game, size, start, captureGoal, scoring, clock }, method, level });
  }

  const action = (
    <Button kind="primary" onClick={begin}>
      {t("class.round.begin", { count: pupils.filter(({ absent }) => !absent).length })}
    </Button>
  );
  return (
    <Dialog title={t("class.set.games")} onClose={onClose} actions={action}>
      <div class="stack">
        {unfinished > 0 && (
          <Callout tone="warn">{t("class.round.unfinished", { count: unfinished })}</Callout>
        )}
        <Choice
          label={t("new.game")}
          value={game}
          options={(["atari", "go"] as const).map((value) => ({ value, label: t(`new.game.${value}`) }))}
          onChange={(game) => change({ game, size: sizes[game][0] })}
        />
        <Choice
          label={t("new.size")}
          value={size}
          options={sizes[game].map((value) => ({ value, label: `${value}×${value}` }))}
          onChange={(size) => change({ size })}
        />
        {game === "atari" ? (
          <>
            <Choice
              label={t("new.goal")}
              value={captureGoal}
              options={[1, 3, 5].map((count) => ({ value: count, label: t("new.stones", { count }) }))}
              onChange={(captureGoal) => change({ captureGoal })}
            />
            <Choice
              label={t("new.start")}
              value={start}
              options={(["empty", "crosscut"] as const).map((value) => ({
                value,
                label: t(`new.start.${value}`),
              }))}
              onChange={(start) => change({ start })}
            />
          </>
        ) : (
          <Choice
            label={t("new.scoring")}
            value={scoring}
            options={(["area", "territory"] as const).map((value) => ({
              value,
              label: t(`new.scoring.${value}`),
            }))}
            onChange={(scoring) => change({ scoring })}
          />
        )}
        <Choice
          label={t("class.method")}
          value={method}
          options={(["random", "strength", "hand"] as const).map((value) => ({
            value,
            label: t(`class.method.${value}`),
          }))}
          onChange={(method) => change({ method })}
          help={t(`class.method.${method}.help`)}
        />
        <Choice
          label={t("class.level")}
          value={level}
          options={levels.map((value) => ({ value, label: value }))}
          onChange={(level) => change({ level })}
        />
        <ClockTerms choices={{ clock }} change={change} />
      </div>
    </Dialog>
  );
}
