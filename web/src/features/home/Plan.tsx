// The ways in that make up the plan for today.
import type { JSX } from "preact";
import type { HabitToday, LessonOutline, Listing, Today } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { usualChoices } from "../../common/games/choices";
import { titleOf } from "../../common/games/listing";
import { evenChoices, resolved } from "../../common/games/today";
import { gameName, pairingText, standingText } from "../../common/games/words";
import { findStop } from "../../common/tasks/course";
import { t } from "../../strings";
import { Icon } from "../../ui";
import { GameWay, LinkWay } from "./Way";

/** Invites a newcomer to the lessons, and takes a learner back to where they stopped. */
export function LearnWay({ today }: { today?: Today }): JSX.Element {
  const place = today?.learning ? today.lesson : null;
  const course = useLoad<LessonOutline[]>(place && "lessons").data;
  const stop = place && course && findStop(course, place.lesson, place.step, place.path);
  const words = !today?.learning
    ? { title: t("home.learn"), detail: t("home.learn.detail") }
    : place
      ? { title: t("learn.continue.button"), detail: stop?.title ?? t("common.loading") }
      : { title: t("home.learned"), detail: t("home.learned.detail") };
  // The plan may be an old one, so the lessons find the place themselves.
  return <LinkWay first name="learn" href="#/learn?continue" {...words} />;
}

function ReviewWay({ game }: { game: Listing }): JSX.Element {
  const detail = `${titleOf(game)} · ${gameName(game.settings)}`;
  return <LinkWay name="review" href={`#/review/${game.id}`} title={t("today.review")} detail={detail} />;
}

function HabitWay({ costliest, points }: HabitToday): JSX.Element {
  const words = costliest
    ? {
        title: t("habits.today"),
        detail: `${t(`habits.title.${costliest}`)} · ${t("habits.points", { points: points.toFixed(1) })}`,
      }
    : { title: t("habits.find"), detail: t("habits.find.detail") };
  return <LinkWay name="habits" href="#/habits" {...words} />;
}

/** The player's usual game. It is the even one, unless they have chosen otherwise. */
export function GoWay({ today, onOptions }: { today?: Today; onOptions: () => void }): JSX.Element {
  const go = resolved(usualChoices("go"));
  const count = go.even ? today?.rank.placement : 0;
  const title = count ? t("today.placement", { count }) : t("home.go");
  return <GameWay name="go" title={title} detail={pairingText(go)} choices={go} onOptions={onOptions} />;
}

export function Greeting({ today: { rank } }: { today: Today }): JSX.Element {
  return (
    <>
      <h1>{t("today.title")}</h1>
      {rank.estimate && (
        <p>{t("rank.yours", { rank: standingText(rank.estimate).replaceAll(" ", "\u00a0") })}</p>
      )}
      <a class="hero-progress" href="#/progress">
        <Icon name="chart" /> {t("progress.title")}
      </a>
    </>
  );
}

/** Whatever of the plan there is to do. */
export function Plan({ today, onOptions }: { today: Today; onOptions: () => void }): JSX.Element {
  const usual = usualChoices("go");
  const even = !usual.even && evenChoices(usual);
  return (
    <>
      <LearnWay today={today} />
      {today.due > 0 && (
        <LinkWay
          name="puzzles"
          href="#/puzzles/mixed"
          title={t("puzzles.title")}
          detail={t("puzzles.due", { count: today.due })}
        />
      )}
      {today.set && (
        <LinkWay
          name="puzzles"
          href={`#/problems/${today.set.id}/${today.set.next}`}
          title={today.set.name}
          detail={t("puzzles.due", { count: today.set.due })}
        />
      )}
      {even && <GameWay name="even" title={t("today.even")} detail={pairingText(even)} choices={even} />}
      <GoWay today={today} onOptions={onOptions} />
      {today.review && <ReviewWay game={today.review} />}
      {today.habit && <HabitWay {...today.habit} />}
    </>
  );
}
