import "./progress.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Progress } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { useToday } from "../../common/games/today";
import { rankName, standingText } from "../../common/games/words";
import { t } from "../../strings";
import { LinkButton, Loading, Problem, Spinner, useTitle } from "../../ui";
import { Chart } from "./Chart";
import { Counted } from "./Counted";
import { Days } from "./Days";
import { Experience } from "./Experience";
import { rankAt, stepOf } from "./scale";

function YourRank({ rank, ranks }: Progress): JSX.Element {
  const { estimate, games, waiting, placement } = rank;
  const points = ranks.map(({ at, rank, weakest, strongest }) => ({
    at,
    value: stepOf(rank),
    low: stepOf(weakest),
    high: stepOf(strongest),
  }));
  return (
    <section class="card stack">
      <h2>{t("progress.rank")}</h2>
      {estimate ? (
        <div>
          <p class="progress-figure">{standingText(estimate)}</p>
          <p>
            {games === 0
              ? t("progress.rank.stated")
              : t(estimate.firm ? "progress.rank.firm" : "progress.rank.loose", { count: games })}
          </p>
        </div>
      ) : (
        <p>{t("progress.rank.none")}</p>
      )}
      {placement > 0 && <p>{t("today.placement", { count: placement })}</p>}
      {waiting > 0 && (
        <p class="row muted">
          <Spinner /> {t("progress.waiting", { count: waiting })}
        </p>
      )}
      <Chart title={t("progress.rank")} points={points} unit={1} name={(step) => rankName(rankAt(step))} />
      <p class="small muted">{t("progress.scale")}</p>
    </section>
  );
}

function PuzzleRating({ puzzles, ratings }: Progress): JSX.Element {
  const points = ratings.map(({ at, rating }) => ({ at, value: rating, low: rating, high: rating }));
  return (
    <section class="card stack">
      <h2>{t("puzzles.ratingLabel")}</h2>
      <div>
        <p class="progress-figure">{puzzles.rating}</p>
        <p>{t("puzzles.solved", { count: puzzles.solved })}</p>
      </div>
      <Chart title={t("puzzles.ratingLabel")} points={points} unit={50} name={String} />
    </section>
  );
}

export function ProgressPage({ path }: { path: string[] }): JSX.Element {
  useTitle(t("progress.title"));
  const { data, error, reload } = useFresh<Progress>(`progress?zone=${-new Date().getTimezoneOffset()}`);
  const { today } = useToday();
  useEffect(() => {
    if (data) reload();
  }, [today]);
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  const unranked = data.rank.even.length === 0;
  const present = data.rank.estimate?.rank;
  // Someone who came to say that they already play finds that first.
  const asked = unranked || path[0] === "already";
  return (
    <div class="page progress-page">
      <h1>{t("progress.title")}</h1>
      {asked && <Experience present={present} />}
      <YourRank {...data} />
      <section class="card stack">
        <h2>{t("habits.title")}</h2>
        <p>{t("habits.find.detail")}</p>
        <LinkButton href="#/habits">{t("habits.find")}</LinkButton>
      </section>
      <PuzzleRating {...data} />
      <Days days={data.days} />
      {!asked && <Experience present={present} again />}
      <Counted games={data.games} />
    </div>
  );
}
