import type { JSX } from "preact";
import type { Puzzles, ThemeTally } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { OwnProblems } from "../../common/sets/OwnProblems";
import { t } from "../../strings";
import { LinkButton, Loading, Problem, Progress, useTitle } from "../../ui";

function ThemeCard({ theme, solved, total }: ThemeTally): JSX.Element {
  const tally = t("puzzles.tally", { solved, total });
  const content = (
    <>
      <h3>{t(`puzzles.theme.${theme}`)}</h3>
      {total > 0 && <span class="muted small">{tally}</span>}
      <p class="muted small">{t(`puzzles.idea.${theme}`)}</p>
      {total > 0 && <Progress value={solved} max={total} label={tally} />}
    </>
  );
  return (
    <li>
      {total > 0 ? (
        <a class="card puzzle-theme" href={`#/puzzles/${theme}`}>
          {content}
        </a>
      ) : (
        <div class="card puzzle-theme puzzle-theme-empty">{content}</div>
      )}
    </li>
  );
}

export function Overview(): JSX.Element {
  useTitle(t("puzzles.title"));
  const { data: summary, error, reload } = useFresh<Puzzles>("puzzles");
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!summary) return <Loading />;
  const { rating, solved, due } = summary;
  const facts = [
    solved > 0 && t("puzzles.solved", { count: solved }),
    due > 0 && t("puzzles.due", { count: due }),
  ].filter(Boolean);
  // What has no puzzles yet goes last.
  const themes = summary.themes.toSorted((a, b) => Number(a.total === 0) - Number(b.total === 0));

  return (
    <div class="page puzzles">
      <header class="stack">
        <h1>{t("puzzles.title")}</h1>
        <p class="muted">{t("puzzles.about")}</p>
      </header>
      <div class="card card-onward puzzle-start">
        <div>
          <strong>{t("puzzles.rating", { rating })}</strong>
          <p>{facts.join(" · ") || t("puzzles.mixed")}</p>
        </div>
        <LinkButton kind="primary" large icon="target" href="#/puzzles/mixed">
          {t(facts.length > 0 ? "puzzles.continue" : "puzzles.start")}
        </LinkButton>
      </div>
      <section class="stack">
        <h2>{t("puzzles.themes")}</h2>
        <ul class="cards">
          {themes.map((tally) => (
            <ThemeCard key={tally.theme} {...tally} />
          ))}
        </ul>
      </section>
      <a class="card puzzle-theme" href="#/guess">
        <h3>{t("guess.title")}</h3>
        <p class="muted small">{t("guess.detail")}</p>
      </a>
      <OwnProblems />
    </div>
  );
}
