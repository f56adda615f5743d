import type { JSX } from "preact";
import type { Example, HabitCost, Habits, Listing } from "../../api/types";
import { Diagram } from "../../board";
import { causeSentence, causeShapes } from "../../common/causes";
import { playedText, titleOf } from "../../common/games/listing";
import { t } from "../../strings";
import { Icon, LinkButton } from "../../ui";
import { Bars } from "./Bars";

function Mistake({ example, source }: { example: Example; source?: Listing }): JSX.Element {
  const { game, number, point, loss, cause, color, size, black, white } = example;
  const played = point === "pass" ? [] : [point];
  return (
    <li>
      <Diagram
        position={{ width: size, height: size, black, white }}
        marks={{ shapes: causeShapes(cause), highlights: { bad: played } }}
        axes="go"
      />
      <p>
        <b>{t("habits.example", { number, points: Math.round(loss) })}</b> {causeSentence(cause, color, size)}
      </p>
      <a class="small" href={`#/review/${game}?move=${number}&close`}>
        {source ? `${titleOf(source)} · ${playedText(source)}` : t("games.record")}
      </a>
    </li>
  );
}

type Props = { cost: HabitCost; full: number; all: Habits; open: boolean; onToggle: (open: boolean) => void };

/** One habit, with its examples and its practice. */
export function Habit({ cost, full, all, open, onToggle }: Props): JSX.Element {
  const { habit, points, count, examples, lesson, theme } = cost;
  return (
    <section class="card stack habit">
      <div>
        <h2>{t(`habits.title.${habit}`)}</h2>
        <p class="muted">{t("habits.points", { points: points.toFixed(1) })}</p>
      </div>
      <Bars cost={cost} full={full} all={all} />
      <p>{t(`review.habit.${habit}`)}</p>
      <div class="row">
        {theme && (
          <LinkButton icon="target" href={`#/puzzles/${theme}`}>
            {t("habits.puzzles")}
          </LinkButton>
        )}
        {lesson && (
          <LinkButton icon="book" href={`#/learn/${lesson}`}>
            {t("habits.lesson")}
          </LinkButton>
        )}
      </div>
      <details open={open} onToggle={(event) => onToggle(event.currentTarget.open)}>
        <summary>
          {t("habits.examples", { count })} <Icon name="down" />
        </summary>
        <ul class="habit-examples">
          {examples.map((example) => (
            <Mistake
              key={`${example.game} ${example.number}`}
              example={example}
              source={all.sources.find(({ id }) => id === example.game)}
            />
          ))}
        </ul>
      </details>
    </section>
  );
}
