// Guess the move. ChoosePage.tsx lists the records. A record has scenes, as a review has: start.tsx, asking.tsx and summary.tsx.
import "./guess.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ApiError } from "../../api/client";
import type { Guessing, Sheet } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Board, type Scene } from "../../board";
import { lookup, t } from "../../strings";
import { BoardLayout, Loading, Problem, Progress, route, useTitle } from "../../ui";
import { useAskingScene } from "./asking";
import { ChoosePage } from "./ChoosePage";
import { useStartScene } from "./start";
import { useSummaryScene } from "./summary";
import { useGuesses } from "./useGuesses";

function Header({ sheet, moves }: { sheet: Sheet | null; moves: number }): JSX.Element {
  const number = sheet?.position.number ?? 0;
  const { stars = 0, possible = 0 } = sheet?.score ?? {};
  return (
    <div class="guess-header">
      <h1>{t("guess.title")}</h1>
      {possible > 0 && (
        <p>
          <span aria-hidden="true">
            <span class="guess-stars">★</span> {stars} / {possible}
          </span>
          <span class="visually-hidden">{t("guess.score", { stars, possible })}</span>
        </p>
      )}
      <Progress value={number} max={moves} label={t("play.history", { number, total: moves })} />
    </div>
  );
}

type Props = { id: string; record: Guessing; onStale: () => void };

function RecordPage({ id, record, onStale }: Props): JSX.Element {
  const guesses = useGuesses(id, record.sheet, onStale);
  const { sheet, reply } = guesses;
  const { query } = route.value;
  const starting = !sheet || query.has("start");
  const summing = !starting && (query.has("score") || (sheet.next === 0 && !reply));
  const start = useStartScene(id, record, guesses, starting);
  const summary = useSummaryScene(id, record, summing ? sheet : null);
  const asking = useAskingScene(id, guesses);
  // The last scene stays up until the next one's position has arrived.
  const shown = useRef<Scene | null>(null);
  shown.current = (starting ? start : summing ? summary : asking) ?? shown.current;
  if (!shown.current) return <Loading />;
  const { board, panel, controls } = shown.current;
  return (
    <BoardLayout
      header={<Header sheet={starting ? null : sheet} moves={record.moves} />}
      board={<Board {...board} />}
      controls={controls}
    >
      {panel}
    </BoardLayout>
  );
}

/** Why a record cannot be guessed, if it is the record's fault. */
function refusalText(error: unknown): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  return lookup(`guess.refused.${error.params.reason ?? error.code}`, error.params);
}

function Record({ id }: { id: string }): JSX.Element {
  const { data, error, reload } = useLoad<Guessing>(`games/${id}/guesses`);
  const refusal = refusalText(error);
  if (refusal) return <Problem title={refusal} />;
  if (error) return <Problem title={t("guess.missing")} error={error} onRetry={reload} />;
  return data ? <RecordPage id={id} record={data} onStale={reload} /> : <Loading />;
}

export function Guess({ path: [id] }: { path: string[] }): JSX.Element {
  useTitle(t("guess.title"));
  return id ? <Record key={id} id={id} /> : <ChoosePage />;
}
