import type { JSX } from "preact";
import { locale, t } from "../../strings";

const weeks = 16;

/** The last weeks, a column each from Monday down, up to today. */
function recentDates(): Date[] {
  const now = new Date();
  const count = 7 * (weeks - 1) + ((now.getDay() + 6) % 7) + 1;
  return Array.from(
    { length: count },
    (_, i) => new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - (count - 1 - i))),
  );
}

/** A stone for each day played. There is no streak to keep up. */
export function Days({ days }: { days: string[] }): JSX.Element {
  const dates = recentDates().map((date) => ({
    name: date.toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }),
    played: days.includes(date.toISOString().slice(0, 10)),
  }));
  const recent = t("progress.days.recent", { count: dates.filter(({ played }) => played).length, weeks });
  return (
    <section class="card stack">
      <h2>{t("progress.days")}</h2>
      <div>
        <p class="progress-figure">{days.length}</p>
        <p>{recent}</p>
      </div>
      <div class="days" aria-hidden="true">
        {dates.map(({ name, played }) => (
          <span key={name} title={name} class={played ? "day-played" : undefined} />
        ))}
      </div>
    </section>
  );
}
