import "./home.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { transport } from "../../api/transport";
import type { BotList, Learner, LessonOutline, Settings } from "../../api/types";
import { useFresh, useLoad } from "../../api/useLoad";
import { Diagram, type Marks, parseDiagram, type Stones } from "../../board";
import { type Choices, optionsOf, usualChoices } from "../../common/games/choices";
import { clockText } from "../../common/games/clock";
import { GameList } from "../../common/games/GameList";
import { NewGameDialog } from "../../common/games/NewGameDialog";
import { startGame } from "../../common/games/startGame";
import { useGames } from "../../common/games/useGames";
import { findStop, hrefOf } from "../../common/tasks/course";
import { t } from "../../strings";
import { Button, Icon, IconButton, LinkButton } from "../../ui";
import { HeroBoard } from "./HeroBoard";

/** Each way in has a corner of a board as its picture. */
const pictures = {
  learn: { position: picture(". . .", ". X .", ". . ."), marks: { liberties: ["cb", "bc", "dc", "cd"] } },
  go: { position: picture(". X O", "X X O", ". O .") },
  atari: { position: picture(". X .", "X O X", ". . ."), marks: { highlights: { bad: ["cd"] } } },
  bots: { position: picture(". . .", "X O .", "O X .") },
  friend: { position: picture(". . O", ". . .", "X . .") },
  invite: { position: picture(". . .", "X . O", ". . .") },
} satisfies Record<string, { position: Stones; marks?: Marks }>;

/** Three rows in the middle of a 5×5 board, so that the lines run off every side. */
function picture(...rows: string[]): Stones {
  return parseDiagram([". . . . .", ...rows.map((row) => `. ${row} .`), ". . . . ."].join("\n"));
}

type WayProps = { name: keyof typeof pictures; detail: string };

function WayContent({ name, detail, title = t(`home.${name}`) }: WayProps & { title?: string }): JSX.Element {
  return (
    <>
      <Diagram {...pictures[name]} view={{ left: 1, top: 1, right: 3, bottom: 3 }} />
      <span class="way-text">
        <b>{title}</b> <span>{detail}</span>
      </span>
    </>
  );
}

/** Invites a newcomer to the lessons, and takes a learner back to where they stopped. */
function LearnWay(): JSX.Element {
  const learner = useFresh<Learner>("learner").data;
  const begun = learner?.begun;
  const place = begun ? learner.continue : null;
  const course = useLoad<LessonOutline[]>(place && "lessons").data;
  const stop = place && course && findStop(course, place.lesson, place.step, place.path);
  const words = !begun
    ? { detail: t("home.learn.detail") }
    : place
      ? { title: t("learn.continue.button"), detail: stop?.title ?? t("common.loading") }
      : { title: t("home.learned"), detail: t("home.learned.detail") };
  return (
    <li class="way way-first">
      <a class="way-main" href={learner ? hrefOf(learner.continue) : "#/learn?continue"}>
        <WayContent name="learn" {...words} />
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** One tap starts the game; the button beside it opens the choices. */
function GameWay({
  name,
  detail,
  choices,
  onOptions,
  children,
}: WayProps & { choices: Choices; onOptions: () => void; children?: ComponentChildren }): JSX.Element {
  return (
    <li class="way">
      <button type="button" class="way-main" onClick={() => startGame(optionsOf(choices))}>
        <WayContent name={name} detail={choices.clock ? `${detail} · ${clockText(choices.clock)}` : detail} />
      </button>
      {children}
      <IconButton
        icon="settings"
        label={t("home.options", { game: t(`home.${name}`) })}
        onClick={onOptions}
      />
    </li>
  );
}

/** A way in that has questions to ask first. */
function DialogWay({ name, onOpen }: { name: "invite" | "bots"; onOpen: () => void }): JSX.Element {
  return (
    <li class="way">
      <button type="button" class="way-main" aria-haspopup="dialog" onClick={onOpen}>
        <WayContent name={name} detail={t(`home.${name}.detail`)} />
      </button>
    </li>
  );
}

export function Home({ notice }: { notice: ComponentChildren }): JSX.Element {
  const [dialog, setDialog] = useState<{ game: Settings["game"]; preset?: Partial<Choices> } | null>(null);
  const games = useGames();
  const go = usualChoices("go");
  const atari = usualChoices("atari");
  const friend = { against: "friend" } as const;
  const friendGo = usualChoices("go", friend);
  const [bot, otherBot = ""] = useLoad<BotList>("bots").data?.bots ?? [];

  return (
    <div class="page home">
      {notice}
      <section class="hero">
        <div class="hero-words">
          <h1>{t("home.title")}</h1>
          <p>{t("home.lead")}</p>
        </div>
        <HeroBoard games={games} />
        <ul class="ways">
          <LearnWay />
          <GameWay
            name="go"
            detail={t(go.handicap > 0 ? "home.go.handicap" : "home.go.detail", {
              size: go.size,
              level: go.level,
              handicap: go.handicap,
            })}
            choices={go}
            onOptions={() => setDialog({ game: "go" })}
          />
          <GameWay
            name="atari"
            detail={t("home.atari.detail", { count: atari.captureGoal, level: atari.level })}
            choices={atari}
            onOptions={() => setDialog({ game: "atari" })}
          />
          {bot && (
            <DialogWay
              name="bots"
              onOpen={() => setDialog({ game: "atari", preset: { against: "bot", bot, otherBot } })}
            />
          )}
          <GameWay
            name="friend"
            detail={t(friendGo.handicap > 0 ? "home.friend.handicap" : "home.friend.detail", {
              size: friendGo.size,
              handicap: friendGo.handicap,
            })}
            choices={friendGo}
            onOptions={() => setDialog({ game: "go", preset: friend })}
          >
            <Button
              class="way-other"
              aria-label={t("home.friend.atari")}
              onClick={() => startGame(optionsOf(usualChoices("atari", friend)))}
            >
              {t("new.game.atari")}
            </Button>
          </GameWay>
          {transport.hasServer && (
            <DialogWay
              name="invite"
              onOpen={() => setDialog({ game: "go", preset: { against: "invite" } })}
            />
          )}
        </ul>
        <div class="row hero-links">
          <LinkButton kind="quiet" icon="book" href="#/rules">
            {t("home.rules")}
          </LinkButton>
          <LinkButton kind="quiet" icon="open" href="#/study">
            {t("home.open")}
          </LinkButton>
          {transport.hasServer && (
            <LinkButton kind="quiet" icon="link" href="#/devices">
              {t("home.devices")}
            </LinkButton>
          )}
        </div>
      </section>
      <GameList games={games} />
      {dialog && <NewGameDialog {...dialog} onClose={() => setDialog(null)} />}
    </div>
  );
}
