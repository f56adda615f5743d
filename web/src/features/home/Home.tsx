import "./home.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { transport } from "../../api/transport";
import type { BotList, Settings } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { type Choices, optionsOf, usualChoices } from "../../common/games/choices";
import { NewGameDialog } from "../../common/games/NewGameDialog";
import { startGame } from "../../common/games/startGame";
import { useToday } from "../../common/games/today";
import { GameList } from "../../common/library/GameList";
import { IsThisYou } from "../../common/library/Names";
import { useGames } from "../../common/library/useGames";
import { t } from "../../strings";
import { Button, LinkButton } from "../../ui";
import { HeroBoard } from "./HeroBoard";
import { GoWay, Greeting, LearnWay, Plan } from "./Plan";
import { DialogWay, GameWay } from "./Way";

export function Home({ notice }: { notice: ComponentChildren }): JSX.Element {
  const [dialog, setDialog] = useState<{ game: Settings["game"]; preset?: Partial<Choices> } | null>(null);
  const games = useGames();
  // The plan changes when a game ends, and when a record becomes the player's own.
  const { today } = useToday(true, games.latest?.map(({ result, side }) => [side, Boolean(result)]).join());
  const goOptions = (): void => setDialog({ game: "go" });
  const atari = usualChoices("atari");
  const friend = { against: "friend" } as const;
  const friendGo = usualChoices("go", friend);
  const [bot, otherBot = ""] = useLoad<BotList>("bots").data?.bots ?? [];

  return (
    <div class="page home">
      {notice}
      <section class="hero">
        <div class="hero-words">
          {today?.begun ? (
            <Greeting today={today} />
          ) : (
            <>
              <h1>{t("home.title")}</h1>
              <p>{t("home.lead")}</p>
            </>
          )}
        </div>
        <HeroBoard games={games} />
        <ul class="ways">
          {today?.begun ? (
            <>
              <Plan today={today} onOptions={goOptions} />
              <li>
                <h2>{t("today.more")}</h2>
              </li>
            </>
          ) : (
            <>
              <LearnWay today={today} />
              <GoWay onOptions={goOptions} />
            </>
          )}
          <GameWay
            name="atari"
            title={t("home.atari")}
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
            title={t("home.friend")}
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
      <GameList games={games}>
        <IsThisYou games={games.latest} />
      </GameList>
      {dialog && <NewGameDialog {...dialog} onClose={() => setDialog(null)} />}
    </div>
  );
}
