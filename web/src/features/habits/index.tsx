import "./habits.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { HabitCost, Habits, ReviewQueue } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { NamesButton } from "../../common/library/Names";
import { keepPlace, lastPlace, useKeptScroll } from "../../common/library/place";
import { gamesWaiting, QueueProgress, showQueue } from "../../common/library/queue";
import { t } from "../../strings";
import { Button, Icon, LinkButton, Loading, Problem, toastError, useTitle } from "../../ui";
import { Bars, fullBar } from "./Bars";
import { Habit } from "./Habit";
import { Overall } from "./Overall";

/** So many habits are enough to work on. The others are folded away. */
const mainHabits = 3;

function look(): void {
  api.post<ReviewQueue>("habits/queue").then(showQueue, toastError);
}

function Report({ all }: { all: Habits }): JSX.Element {
  const { habits, phases } = all;
  const [unfolded, setUnfolded] = useState(lastPlace().unfolded ?? []);

  function toggle(name: string, open: boolean): void {
    const next = [...unfolded.filter((other) => other !== name), ...(open ? [name] : [])];
    keepPlace({ unfolded: next });
    setUnfolded(next);
  }

  const card = (cost: HabitCost): JSX.Element => (
    <Habit
      key={cost.habit}
      cost={cost}
      full={fullBar(habits)}
      all={all}
      open={unfolded.includes(cost.habit)}
      onToggle={(open) => toggle(cost.habit, open)}
    />
  );
  return (
    <>
      <Overall all={all} />
      {habits.length === 0 && <p>{t("habits.clean")}</p>}
      {habits.slice(0, mainHabits).map(card)}
      {habits.length > mainHabits && (
        <details
          open={unfolded.includes("others")}
          onToggle={(event) => toggle("others", event.currentTarget.open)}
        >
          <summary>
            {t("habits.others")} <Icon name="down" />
          </summary>
          <div class="stack">{habits.slice(mainHabits).map(card)}</div>
        </details>
      )}
      <section class="card stack">
        <h2>{t("habits.phases")}</h2>
        {phases.map((cost) => (
          <div key={cost.phase}>
            <h3>{t(`habits.phase.${cost.phase}`)}</h3>
            <Bars cost={cost} full={fullBar(phases)} all={all} />
          </div>
        ))}
      </section>
      <p class="small muted">{t("habits.method")}</p>
    </>
  );
}

export function HabitsPage(): JSX.Element {
  useTitle(t("habits.title"));
  const { data, error, reload } = useFresh<Habits>("habits");
  const page = useRef<HTMLDivElement>(null);
  const waiting = gamesWaiting();
  useKeptScroll(page, data !== undefined);
  useEffect(look, []);
  useEffect(() => {
    if (data) reload();
  }, [waiting]);
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!data) return <Loading />;

  function onNamesChange(): void {
    look();
    reload();
  }

  const { games, unseen } = data;
  return (
    <div class="page stack habits" ref={page}>
      <h1>{t("habits.title")}</h1>
      {games > 0 && <p class="muted">{t("habits.lead", { count: games })}</p>}
      {games + unseen === 0 && <p>{t("habits.none")}</p>}
      <QueueProgress />
      {unseen > 0 && waiting === 0 && <Button onClick={look}>{t("habits.look", { count: unseen })}</Button>}
      {games > 0 && <Report all={data} />}
      <div class="row">
        <LinkButton icon="open" href="#/study">
          {t("home.open")}
        </LinkButton>
        <NamesButton onChange={onNamesChange} />
      </div>
    </div>
  );
}
