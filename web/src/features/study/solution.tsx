// Solve: its stream, its marks on the board, and its part of the panel.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color, Position, Solution } from "../../api/types";
import { useStream } from "../../api/useStream";
import { colorName, type Marks, pointName } from "../../board";
import { language, t } from "../../strings";
import { Spinner, Switch } from "../../ui";
import { lineMarks } from "./analysis";

const either = new Intl.ListFormat(language, { type: "disjunction" });

/** What a node's solution route finds. Null solves nothing. */
export function useSolution(path: string | null, onRefused: () => void): Solution | undefined {
  const [latest, setLatest] = useState<{ path: string | null; solution?: Solution }>({ path: null });
  const solution = path && latest.path === path ? latest.solution : undefined;
  useStream<Solution>(solution ? null : path, {
    message: (solution) => setLatest({ path, solution }),
    refused: onRefused,
    deleted: onRefused,
  });
  return solution;
}

/** The stones at stake, with the first moves or the line. */
export function solutionMarks({ moves, stones, line }: Solution, mover: Color, lineShown: boolean): Marks {
  if (lineShown) return lineMarks(line, mover);
  return {
    shapes: Object.fromEntries(stones.map((point) => [point, "triangle"])),
    candidates: moves.map((point) => ({ point, tone: "good" })),
  };
}

function resultText({ goal, outcome }: Solution): string {
  return t(`study.solve.${outcome === "ko" || outcome === "seki" ? outcome : goal}`);
}

type Props = {
  solution: Solution | undefined;
  position: Position;
  lineShown: boolean;
  onLineShown: (shown: boolean) => void;
};

function Findings({ solution, position: { toMove, height }, lineShown, onLineShown }: Props): JSX.Element {
  if (!solution) {
    return (
      <div class="study-outlook">
        <b>{t("study.solve.busy")}</b>
        <Spinner />
      </div>
    );
  }
  if (solution.moves.length === 0) return <p>{t("study.solve.nothing")}</p>;
  const moves = either.format(solution.moves.map((point) => pointName(point, height)));
  return (
    <>
      <p>
        <b>{t("study.solve.moves", { color: colorName(toMove), moves })}</b> {resultText(solution)}
      </p>
      <div class="study-analysis-foot">
        <span class="muted">{t(solution.proven ? "study.solve.proven" : "study.solve.judged")}</span>
        {solution.line.length > 1 && (
          <Switch label={t("study.solve.line")} checked={lineShown} onChange={onLineShown} />
        )}
      </div>
    </>
  );
}

export function SolutionPanel(props: Props): JSX.Element {
  return (
    <section class="study-solution" aria-label={t("study.solve")} aria-live="polite">
      <Findings {...props} />
    </section>
  );
}
