import "./newGame.css";
import type { JSX, TargetedEvent } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { transport } from "../../api/transport";
import type { BotList, Settings } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { colorName, StoneIcon } from "../../board";
import { t } from "../../strings";
import { Button, Choice, Dialog, Field, Icon, Switch } from "../../ui";
import { NicknameField, useNickname } from "../sharing/nickname";
import { ClockTerms } from "./ClockTerms";
import {
  type Choices,
  optionsOf,
  remember,
  usesBots,
  useUsualKomi,
  usualChoices,
  withFriend,
} from "./choices";
import { Strength } from "./Strength";
import { startGame } from "./startGame";
import { AtariTerms, GoTerms, type Part } from "./terms";
import { resolved } from "./today";
import { colors } from "./words";

function BotSelect(props: {
  label: string;
  bots: string[];
  value: string;
  onChange: (name: string) => void;
}): JSX.Element {
  return (
    <Field label={props.label}>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.bots.map((name) => (
          <option key={name} value={name}>
            {name || t("new.against.computer")}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** With fixed, the kind of opponent is already settled. */
function Opponent({ choices, change, bots, fixed }: Part & { bots: string[]; fixed: boolean }): JSX.Element {
  const { against, bot, otherBot } = choices;
  const kinds: Exclude<Choices["against"], "invite">[] =
    bots.length > 0 ? ["computer", "friend", "bot", "watch"] : ["computer", "friend"];
  return (
    <>
      {!fixed && (
        <Choice
          label={t("new.against")}
          value={against === "invite" ? "friend" : against}
          options={kinds.map((value) => ({ value, label: t(`new.against.${value}`) }))}
          onChange={(against) =>
            change({ against, bot: bot || bots[0], otherBot: otherBot || bots[1] || "" })
          }
        />
      )}
      {!fixed && transport.hasServer && (against === "friend" || against === "invite") && (
        <Choice
          label={t("new.where")}
          value={against}
          options={(["friend", "invite"] as const).map((value) => ({
            value,
            label: t(`new.where.${value}`),
          }))}
          onChange={(against) => change({ against })}
          help={t(`new.${against}.help`)}
        />
      )}
      {against === "bot" && (
        <BotSelect label={t("new.bot")} bots={bots} value={bot} onChange={(bot) => change({ bot })} />
      )}
      {against === "watch" && (
        <div class="field-pair">
          <BotSelect
            label={colorName("black")}
            bots={[...bots, ""]}
            value={bot}
            onChange={(bot) => change({ bot })}
          />
          <BotSelect
            label={colorName("white")}
            bots={[...bots, ""]}
            value={otherBot}
            onChange={(otherBot) => change({ otherBot })}
          />
        </div>
      )}
      {(against === "computer" || (against === "watch" && !(bot && otherBot))) && (
        <Strength choices={choices} change={change} />
      )}
      {against !== "friend" && against !== "watch" && (
        <Choice<Choices["color"]>
          label={t("new.color")}
          value={choices.color}
          options={[
            ...colors.map((value) => ({
              value,
              label: (
                <>
                  <StoneIcon color={value} /> {colorName(value)}
                </>
              ),
            })),
            { value: "random", label: t("new.color.random") },
          ]}
          onChange={(color) => change({ color })}
        />
      )}
    </>
  );
}

/** Terms set by hand end the even game, and start from what it showed. */
function changed(before: Choices, change: Partial<Choices>): Choices {
  const shown = resolved(before);
  const byHand =
    ["level", "rank", "handicap", "komi", "even"].some((key) => key in change) ||
    ("color" in change && shown.handicap > 0);
  return byHand && before.against === "computer"
    ? { ...shown, even: false, ...change }
    : { ...before, ...change };
}

type Props = { game: Settings["game"]; preset?: Partial<Choices>; onClose: () => void };

export function NewGameDialog({ game: firstGame, preset = {}, onClose }: Props): JSX.Element {
  const [chosen, setChoices] = useState(usualChoices(firstGame, preset));
  const choices = resolved(chosen);
  const { game, against } = choices;
  // What was chosen for the other game waits, in case the player comes back to it.
  const [setAside, putAside] = useState<Choices>();
  const usualKomi = useUsualKomi();
  const nickname = useNickname();
  // Opened for a friend, it asks which game rather than which opponent.
  const forFriend = withFriend(preset);
  const part: Part = { choices, change: (change) => setChoices((before) => changed(before, change)) };
  const bots = useLoad<BotList>(game === "atari" ? "bots" : null).data?.bots ?? [];
  const formId = useId();
  const isGo = game === "go";
  // Folded terms that differ from the usual ones are shown from the start, lest they be played unawares.
  const unusual = useMemo(
    () =>
      choices.handicap > 0 || choices.komi !== null || choices.scoring !== "area" || Boolean(choices.clock),
    [game],
  );

  function changeGame(other: Settings["game"]): void {
    putAside(chosen);
    setChoices({ ...(setAside ?? usualChoices(other, preset)), color: choices.color });
  }

  async function start(event: TargetedEvent): Promise<void> {
    event.preventDefault();
    if (against === "invite" && !(await nickname.save())) return;
    remember(chosen, usualKomi);
    await startGame(optionsOf(choices));
  }

  const nicknameField = against === "invite" && <NicknameField nickname={nickname} />;
  const action = (
    <Button kind="primary" type="submit" form={formId} large>
      {t(against === "watch" || against === "invite" ? `new.${against}` : "new.play")}
    </Button>
  );
  return (
    <Dialog
      title={t(!forFriend ? `new.title.${game}` : against === "invite" ? "home.invite" : "home.friend")}
      onClose={onClose}
      actions={action}
    >
      <form id={formId} class="new-game" onSubmit={start}>
        {forFriend && nicknameField}
        {forFriend && (
          <Choice
            label={t("new.game")}
            value={game}
            options={(["go", "atari"] as const).map((value) => ({ value, label: t(`new.game.${value}`) }))}
            onChange={changeGame}
          />
        )}
        <Opponent {...part} bots={bots} fixed={forFriend} />
        {!forFriend && nicknameField}
        {!usesBots(choices) && (
          <Choice
            label={t("new.size")}
            value={choices.size}
            options={(isGo ? [9, 13, 19] : [5, 6, 7, 8, 9]).map((size) => ({
              value: size,
              label: `${size}×${size}`,
            }))}
            onChange={(size) => part.change({ size })}
          />
        )}
        {!isGo && <AtariTerms {...part} />}
        {against !== "watch" && against !== "invite" && (
          <Switch
            label={t("new.coach")}
            checked={choices.coach}
            onChange={(coach) => part.change({ coach })}
          />
        )}
        {against !== "watch" && (
          <details open={unusual || undefined}>
            <summary>
              {t(isGo ? "new.terms" : "clock.title")} <Icon name="down" />
            </summary>
            <div class="new-game">
              {isGo && <GoTerms {...part} usualKomi={usualKomi} />}
              <ClockTerms {...part} />
            </div>
          </details>
        )}
      </form>
    </Dialog>
  );
}
