import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Rank, Today } from "../../api/types";
import { optionsOf, savedChoices } from "../../common/games/choices";
import { RankSelect } from "../../common/games/Strength";
import { startGame } from "../../common/games/startGame";
import { keepToday, resolved } from "../../common/games/today";
import { ranksUpTo } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Confirm, navigate, toastError } from "../../ui";

/** Gives a rank and goes to the plan or, with none, begins a placement. */
async function state(rank?: Rank): Promise<void> {
  try {
    keepToday({ plan: await api.put<Today>("me/rank", { rank }) });
  } catch (error) {
    return toastError(error);
  }
  const [saved, save] = savedChoices.go;
  // The coach would halve what each game counts for.
  save({ even: true, coach: false, ...(!rank && { size: 9 }) });
  if (rank) navigate("#/");
  else await startGame(optionsOf(resolved(saved.value)));
}

/** Lets someone who already plays skip the beginning, or start their present rank afresh. */
export function Experience({ present, again }: { present?: Rank; again?: boolean }): JSX.Element {
  const ranks = ranksUpTo(9);
  const [rank, setRank] = useState(present && ranks.includes(present) ? present : "15k");
  const [asked, setAsked] = useState<{ rank?: Rank }>();
  const title = t(again ? "experience.again" : "rank.already");
  const ask = (rank?: Rank): unknown => (present ? setAsked({ rank }) : state(rank));
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <p>{t(again ? "experience.again.about" : "experience.about")}</p>
      <div class="experience">
        <RankSelect label={t("experience.rank")} ranks={ranks} value={rank} onChange={setRank} />
        <Button kind={again ? "plain" : "primary"} onClick={() => ask(rank)}>
          {t("experience.start")}
        </Button>
      </div>
      <Button onClick={() => ask()}>{t("experience.placement")}</Button>
      {asked && (
        <Confirm
          title={title}
          text={t("experience.again.about")}
          action={t(asked.rank ? "experience.start" : "new.play")}
          onConfirm={() => state(asked.rank)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}
