import type { JSX, TargetedEvent } from "preact";
import { useEffect } from "preact/hooks";
import { api, hasCode } from "../../api/client";
import type { Color, Game } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { colorName, opponent, StoneIcon } from "../../board";
import { gamePath } from "../../common/games/gamePath";
import { colors, seatName, termsText } from "../../common/games/words";
import { NicknameField, useNickname } from "../../common/sharing/nickname";
import { t } from "../../strings";
import { Button, LinkButton, Loading, navigate, Problem, toastError, useTitle } from "../../ui";

type OfferProps = { game: Game; color: Color; token: string; onAnswer: () => void };

function Offer({ game, color, token, onAnswer }: OfferProps): JSX.Element {
  const nickname = useNickname();

  async function join(event: TargetedEvent): Promise<void> {
    event.preventDefault();
    if (!(await nickname.save())) return;
    try {
      await api.post(`games/${game.id}/join`, { token });
    } catch (error) {
      // The page, loaded again, says which of these it was.
      if (!["seat_taken", "wrong_phase", "not_found"].some((code) => hasCode(error, code)))
        return toastError(error);
    }
    onAnswer();
  }

  return (
    <form class="card stack" onSubmit={join}>
      <h1>{t("join.from", { player: seatName(game.seats, opponent(color)) })}</h1>
      <div>
        <p>{termsText(game.settings)}</p>
        <p class="row">
          <StoneIcon color={color} /> {t("join.color", { color: colorName(color) })}
        </p>
      </div>
      <NicknameField nickname={nickname} />
      <Button kind="primary" type="submit" large>
        {t("join.action")}
      </Button>
      <p class="muted small">{t("join.text")}</p>
    </form>
  );
}

/** Where an invitation leads. Whoever has a seat goes straight to the game, and whoever comes too late may watch. */
export function JoinPage({ id, token }: { id: string; token: string }): JSX.Element {
  useTitle(t("join.title"));
  const { data: game, error, reload } = useFresh<Game>(gamePath({ id, watch: token }));
  const seated = Boolean(game?.links);

  useEffect(() => {
    if (seated) navigate(`#/game/${id}`, { replace: true });
  }, [seated]);

  if (hasCode(error, "not_found")) return <Problem title={t("error.bad_link")} />;
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!game || seated) return <Loading />;
  const color = colors.find((color) => game.seats[color].open);
  return (
    <div class="page doorstep">
      {color && !game.result ? (
        <Offer game={game} color={color} token={token} onAnswer={reload} />
      ) : (
        <div class="card stack" role="alert">
          <h1>{t(game.result ? "join.over" : "join.taken")}</h1>
          {!color && <p class="muted">{t("join.taken.text")}</p>}
          <LinkButton kind="primary" large href={`#/watch/${id}/${token}`}>
            {t("join.watch")}
          </LinkButton>
        </div>
      )}
    </div>
  );
}
