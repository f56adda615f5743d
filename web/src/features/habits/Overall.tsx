// Whether the player is improving on the whole, which shows sooner than it does in any one habit.
import type { JSX } from "preact";
import { api } from "../../api/client";
import type { Habits, Period, ReviewQueue } from "../../api/types";
import { playedText } from "../../common/games/listing";
import { gamesWaiting, showQueue } from "../../common/library/queue";
import { t } from "../../strings";
import { Button, toastError } from "../../ui";
import { Bars, fullBar } from "./Bars";

function periodText({ games: count, first, last }: Period): string {
  const [from, to] = [playedText(first), playedText(last)];
  return t("habits.period", { count, days: from === to ? from : t("habits.days", { from, to }) });
}

function Course({ course }: { course: number[] }): JSX.Element {
  const most = Math.max(1, ...course);
  return (
    <div>
      <ol class="habit-course small">
        {course.map((points, i) => (
          <li key={i} style={{ "--share": points / most }}>
            {Math.round(points)}
          </li>
        ))}
      </ol>
      <p class="small muted">{t("habits.course")}</p>
    </div>
  );
}

export function Overall({ all }: { all: Habits }): JSX.Element {
  const { overall, course, earlier, lately, unseenEarlier } = all;
  const lookBack = (): void => void api.post<ReviewQueue>("habits/history/queue").then(showQueue, toastError);
  return (
    <section class="card stack">
      <h2>{t("habits.overall")}</h2>
      <Bars cost={overall} full={fullBar([overall])} all={all} />
      {course.length > 0 && <Course course={course} />}
      {earlier && lately && (
        <p class="small muted">
          {t("habits.periods", { lately: periodText(lately), earlier: periodText(earlier) })}
        </p>
      )}
      {unseenEarlier > 0 && gamesWaiting() === 0 && (
        <Button onClick={lookBack}>{t("habits.history", { count: unseenEarlier })}</Button>
      )}
    </section>
  );
}
