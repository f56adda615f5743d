import type { JSX } from "preact";
import type { Rank } from "../../api/types";
import { t } from "../../strings";
import { Choice, Field, Switch } from "../../ui";
import type { Part } from "./terms";
import { evenChoices, lastToday } from "./today";
import { levels, pairingText, rankName, ranksUpTo } from "./words";

export function RankSelect(props: {
  label: string;
  ranks: Rank[];
  value: Rank;
  onChange: (rank: Rank) => void;
}): JSX.Element {
  return (
    <Field label={props.label}>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.ranks.map((rank) => (
          <option key={rank} value={rank}>
            {rankName(rank)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** How strong the computer is: one of five levels or, at Go, a rank. */
export function Strength({ choices, change }: Part): JSX.Element {
  const { game, level, rank } = choices;
  const even = evenChoices(choices);
  const byRank = game === "go" ? [{ value: 0, label: t("new.rank") }] : [];
  return (
    <>
      {even && <Switch label={t("new.even")} checked={choices.even} onChange={(even) => change({ even })} />}
      {even && choices.even && even.handicap > 0 && <p class="small muted">{pairingText(even)}</p>}
      <Choice<number>
        label={t("new.level")}
        value={rank ? 0 : level}
        options={[...levels.map((value) => ({ value, label: value })), ...byRank]}
        onChange={(level) => change(level ? { level, rank: undefined } : { rank: even?.rank ?? "20k" })}
        help={t(rank ? "new.rank.help" : `new.level.${levels[level - 1] ?? 1}`)}
      />
      {rank && (
        <RankSelect
          label={t("new.rank.label")}
          ranks={ranksUpTo(1)}
          value={rank}
          onChange={(rank) => change({ rank })}
        />
      )}
      {game === "go" && !lastToday.value.plan?.rank.even.length && (
        <a href="#/progress/already">{t("rank.already")}</a>
      )}
    </>
  );
}
