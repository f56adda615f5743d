// The score, at the end or whenever it is asked for, and the costliest guesses to look at again.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Guessing, GuessScore, MarkedGuess, Sheet } from "../../api/types";
import { pointName, type Scene } from "../../board";
import { betterText, pointsText } from "../../common/findings";
import { usePosition } from "../../common/games/usePosition";
import { t } from "../../strings";
import { Button, closePart, LinkButton, navigate, openPart, Say, Tool, useAnnounced } from "../../ui";
import { bestMark } from "./words";

function Figures({ score }: { score: GuessScore }): JSX.Element {
  const { stars, possible, guesses: count, good, same, better, loss, playedLoss } = score;
  const heading = count > 0 ? t("guess.score", { stars, possible }) : t("guess.none");
  useAnnounced(heading);
  const share = (part: number): string => t("guess.share", { part, count });
  // A master's moves are taken for the best, which leaves nothing to compare.
  const compared = playedLoss > 0 || better > 0;
  const figures = [
    [t("guess.figure.good"), share(good)],
    [t("guess.figure.same"), share(same)],
    compared && [t("guess.figure.better"), share(better)],
    [t("guess.figure.loss"), loss.toFixed(1)],
    compared && [t("guess.figure.playedLoss"), playedLoss.toFixed(1)],
  ].filter((row) => row !== false);
  return (
    <>
      <h2>{heading}</h2>
      {count > 0 && (
        <dl class="guess-figures small">
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function lookText({ number, point, best, loss }: MarkedGuess, height: number): string {
  return `${t("guess.look", { number, point: pointName(point, height) })} ${betterText(best, loss, height)}`;
}

/** Null without a sheet to sum up. */
export function useSummaryScene(id: string, { kind }: Guessing, sheet: Sheet | null): Scene | null {
  const [looked, setLooked] = useState<MarkedGuess>();
  const guess = sheet?.score.costliest.find((costly) => costly === looked);
  const before = usePosition(id, guess ? guess.number - 1 : null);
  if (!sheet) return null;
  const { score, next } = sheet;
  const page = `#/guess/${id}`;
  const shown = guess && before?.number === guess.number - 1 ? { guess, position: before } : undefined;

  function look(costly: MarkedGuess): void {
    setLooked(costly === guess ? undefined : costly);
    window.scrollTo(0, 0); // on a phone, the list is below the board
  }

  return {
    board: shown
      ? {
          position: shown.position,
          marks: { shapes: { [shown.guess.point]: "cross" }, highlights: bestMark(shown.guess) },
          inspect: true,
        }
      : { position: sheet.position, inspect: true },
    panel: (
      <div class="guess-words">
        {guess && <Say icon="coach" text={lookText(guess, sheet.position.height)} />}
        <Figures score={score} />
        {score.costliest.length > 0 && <h3>{t("guess.costliest")}</h3>}
        {score.costliest.map((costly) => (
          <Button key={costly.number} aria-pressed={costly === guess} onClick={() => look(costly)}>
            {t("review.item", { number: costly.number, points: pointsText(costly.loss) })}
          </Button>
        ))}
        <p class="small muted">{t("guess.method")}</p>
        <a class="small" href={`#/${kind}/${id}`}>
          {t(`review.back.${kind}`)}
        </a>
      </div>
    ),
    controls: (
      <>
        <Tool
          icon="retry"
          label={t("guess.again")}
          onClick={() => openPart(`${page}?start`, { replace: next > 0 })}
        />
        <Tool icon="chart" label={t("study.review")} onClick={() => navigate(`#/review/${id}`)} />
        {next > 0 ? (
          <Button kind="primary" onClick={() => closePart(page)}>
            {t("guess.goOn")}
          </Button>
        ) : (
          <LinkButton kind="primary" href="#/guess">
            {t("guess.another")}
          </LinkButton>
        )}
      </>
    ),
  };
}
