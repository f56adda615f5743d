// Live analysis: its stream, its marks on the board, and its part of the panel.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Analysis, Candidate, Color, Position, Vertex } from "../../api/types";
import { useStream } from "../../api/useStream";
import { type Candidate as Disc, type Marks, opponent, pointName, StoneIcon, type Tone } from "../../board";
import { leadText } from "../../common/games/words";
import { stored } from "../../storage/stored";
import { language, t } from "../../strings";
import { Spinner, Switch } from "../../ui";

/** Stepping quickly starts no search for the positions passed. */
const settleMs = 150;
/** A move that loses more points than these against the best is doubtful, or bad. */
const doubtfulLoss = 1.5;
const badLoss = 4;

const [shown, setShown] = stored("study", { territory: true });

const signed = new Intl.NumberFormat(language, {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const percent = new Intl.NumberFormat(language, { style: "percent" });

/** The latest report from a node's analysis route. Null analyses nothing. */
export function useAnalysis(path: string | null, onRefused: () => void): Analysis | undefined {
  const [settled, setSettled] = useState<string | null>(null);
  const [latest, setLatest] = useState<{ path: string | null; report?: Analysis }>({ path: null });
  useEffect(() => {
    const timer = setTimeout(() => setSettled(path), settleMs);
    return () => clearTimeout(timer);
  }, [path]);

  const report = path && latest.path === path ? latest.report : undefined;
  useStream<Analysis>(settled === path && !report?.done ? path : null, {
    message: (report) => setLatest({ path: settled, report }),
    refused: onRefused,
    deleted: onRefused,
  });
  return report;
}

function leadOf({ lead }: Candidate, mover: Color): number {
  return mover === "black" ? lead : -lead;
}

/** Numbers are taken by the moves of a line. */
const letterOf = (place: number): string => String.fromCharCode("A".charCodeAt(0) + place);

function toneOf(option: Candidate, { candidates: [best = option] }: Analysis, mover: Color): Tone {
  const loss = leadOf(best, mover) - leadOf(option, mover);
  if (option === best) return "info";
  return loss > badLoss ? "bad" : loss > doubtfulLoss ? "warn" : "good";
}

/** A line as numbered ghost stones. A point that is played twice keeps its first number. */
export function lineMarks(line: Vertex[], mover: Color): Marks {
  const ghosts: Marks["ghosts"] = {};
  const labels: Marks["labels"] = {};
  line.forEach((point, index) => {
    if (point === "pass" || ghosts[point]) return;
    ghosts[point] = index % 2 === 0 ? mover : opponent(mover);
    labels[point] = String(index + 1);
  });
  return { ghosts, labels };
}

/** The node's own marks with the candidates, or the line of the previewed one alone. */
export function analysisMarks(own: Marks, analysis: Analysis, mover: Color, previewed: Vertex | null): Marks {
  const line = analysis.candidates.find(({ point }) => point === previewed)?.line;
  if (line) return lineMarks(line, mover);
  const candidates = analysis.candidates
    .map(
      (option, index): Disc => ({
        point: option.point,
        letter: letterOf(index),
        text: signed.format(leadOf(option, mover)),
        tone: toneOf(option, analysis, mover),
      }),
    )
    .filter(({ point }) => point !== "pass");
  return { ...own, candidates, ownership: shown.value.territory ? analysis.ownership : undefined };
}

type Props = {
  analysis: Analysis | undefined;
  position: Position;
  /** The record's next move. */
  played: Vertex | undefined;
  pinned: Vertex | null;
  onPin: (point: Vertex | null) => void;
  onHover: (point: Vertex | null) => void;
};

export function AnalysisPanel({
  analysis,
  position: { toMove, height },
  played,
  pinned,
  onPin,
  onHover,
}: Props): JSX.Element {
  const winrate = analysis?.winrate ?? 0.5;
  const chance = t("study.analysis.chance", { chance: percent.format(winrate) });
  return (
    <section class="study-analysis" aria-label={t("study.analysis")}>
      <div class="study-outlook">
        <b>{analysis ? leadText(analysis.lead) : t("study.analysis.busy")}</b>
        {!analysis?.done && <Spinner />}
        {analysis && (
          <span aria-hidden="true" title={chance}>
            <StoneIcon color="black" /> {percent.format(winrate)}
          </span>
        )}
      </div>
      <div
        class="study-chances"
        role="img"
        aria-label={chance}
        title={chance}
        style={{ "--black": `${winrate * 100}%` }}
      />
      <ol class="study-options" aria-label={t("study.analysis.options")}>
        {analysis?.candidates.map((option, index) => (
          <li key={option.point}>
            <button
              type="button"
              class={`study-option-${toneOf(option, analysis, toMove)}`}
              data-letter={letterOf(index)}
              aria-pressed={option.point === pinned}
              onClick={() => onPin(option.point === pinned ? null : option.point)}
              // Not on entering: the list may appear under a pointer at rest.
              onPointerMove={(event) => event.pointerType !== "touch" && onHover(option.point)}
              onPointerLeave={() => onHover(null)}
            >
              <b>{pointName(option.point, height)}</b> <span>{signed.format(leadOf(option, toMove))}</span>{" "}
              {option.point === played && <em>{t("study.analysis.played")}</em>}{" "}
              <small>
                {option.line
                  .slice(1)
                  .map((point) => pointName(point, height))
                  .join(" ")}
              </small>
            </button>
          </li>
        ))}
      </ol>
      <div class="study-analysis-foot">
        <span class="muted">{analysis && t("study.analysis.visits", { count: analysis.visits })}</span>
        <Switch
          label={t("study.analysis.territory")}
          checked={shown.value.territory}
          onChange={(territory) => setShown({ territory })}
        />
      </div>
    </section>
  );
}
