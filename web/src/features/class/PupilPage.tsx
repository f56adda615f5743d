import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Door as Names, OwnClass, OwnMatch } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { colorName, StoneIcon } from "../../board";
import { termsText } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Dialog, LinkButton, Loading, navigate, Problem, toastError, useTitle } from "../../ui";
import { Door } from "./Door";
import { CodePad } from "./pictures";
import { enter, hrefOfActivity, hrefOfGame, lastClass, ownClass } from "./pupil";

function outcomeOf({ result, color }: OwnMatch): string {
  if (result === "draw") return t("play.result.draw");
  return t(result === color ? "class.won" : "class.lost");
}

function MatchCard({ id, match }: { id: string; match: OwnMatch }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const { opponent, color, settings, game, fresh, together } = match;

  async function begin(code?: string): Promise<void> {
    const begun = (await api.post<OwnClass>("class/game", { code })).match;
    if (begun?.game) navigate(hrefOfGame(begun));
  }

  // A game on one device is under one of the two names, so going on with it takes that one's pictures.
  const isOpponents = Boolean(match.watch) && match.result === "none";
  async function goOn(code: string): Promise<void> {
    const { pupils } = await api.get<Names>(`door/${id}`);
    await enter(id, pupils.find(({ name }) => name === opponent)?.id, code);
  }

  return (
    <section class="card stack">
      <h2>{opponent ? t("class.youPlay", { name: opponent }) : t("class.youPlay.computer")}</h2>
      <p class="row">
        <StoneIcon color={color} /> {t("join.color", { color: colorName(color) })}
      </p>
      <p class="muted">{termsText(settings)}</p>
      {match.result !== "none" && <h3>{outcomeOf(match)}</h3>}
      {isOpponents && <p>{t("class.opponents", { name: opponent })}</p>}
      {isOpponents && (
        <Button kind="primary" large onClick={() => setSharing(true)}>
          {t("class.goOn")}
        </Button>
      )}
      {game && !isOpponents && !match.entered && (
        <LinkButton kind="primary" large href={hrefOfGame(match)}>
          {t("class.toGame")}
        </LinkButton>
      )}
      {fresh && (!game || together) && (
        <Button kind={game ? "plain" : "primary"} large onClick={() => begin().catch(toastError)}>
          {t(opponent ? "class.apart" : "class.begin")}
        </Button>
      )}
      {fresh && opponent && !together && (
        <Button kind={game ? "plain" : "primary"} large onClick={() => setSharing(true)}>
          {t("class.together")}
        </Button>
      )}
      {sharing && (
        <Dialog title={t("class.code.ask", { name: opponent })} onClose={() => setSharing(false)}>
          <CodePad onCode={isOpponents ? goOn : begin} />
        </Dialog>
      )}
    </section>
  );
}

/** What the class does now, and the way to it. */
export function PupilPage(): JSX.Element {
  useTitle(t("class.own"));
  const { data: loaded, error } = useLoad<OwnClass>("class");
  const own = ownClass.value ?? loaded;
  if (!own && error && lastClass.value.id) return <Door id={lastClass.value.id} />;
  if (!own) return error ? <Problem title={t("class.none")} /> : <Loading />;
  const { activity, match, standing } = own;
  return (
    <div class="page class-own stack">
      <p class="muted">{own.className}</p>
      <h1>{t("class.hello", { name: own.name })}</h1>
      {activity.kind === "games" &&
        (match ? <MatchCard id={own.class} match={match} /> : <p class="card">{t("class.unpaired")}</p>)}
      {activity.kind === "free" && <p>{t("class.free.text")}</p>}
      {activity.kind !== "games" && (
        <LinkButton kind="primary" large href={activity.kind === "free" ? "#/" : hrefOfActivity(activity)}>
          {t(`class.go.${activity.kind}`)}
        </LinkButton>
      )}
      {standing.wins + standing.draws + standing.losses > 0 && (
        <p class="muted">{t("class.record", standing)}</p>
      )}
    </div>
  );
}
