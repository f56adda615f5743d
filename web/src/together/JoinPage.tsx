import type { JSX, TargetedEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, errorText, hasCode } from "../api/client";
import type { Game } from "../api/types";
import { useLoad } from "../api/useLoad";
import { navigate, useTitle } from "../shell/router";
import { t } from "../strings";
import { Button, Callout, Loading } from "../ui";
import { NicknameField, useNickname } from "./nickname";

/** Where an invitation leads. Whoever has a seat already goes straight to the game. */
export function JoinPage({ id, token }: { id: string; token: string }): JSX.Element {
  useTitle(t("join.title"));
  const nickname = useNickname();
  const seated = useLoad<Game>(`games/${id}`);
  const [refusal, setRefusal] = useState<unknown>();
  const enter = (): void => navigate(`#/game/${id}`, { replace: true });

  useEffect(() => {
    if (seated.data) enter();
  }, [seated.data]);

  async function join(event: TargetedEvent): Promise<void> {
    event.preventDefault();
    if (await nickname.save()) await api.post(`games/${id}/join`, { token }).then(enter, setRefusal);
  }

  if (!seated.error) return <Loading />;
  return (
    <div class="page doorstep">
      <form class="card stack" onSubmit={join}>
        <h1>{t("join.title")}</h1>
        <p class="muted">{t("join.text")}</p>
        <NicknameField nickname={nickname} />
        {refusal !== undefined && (
          <div role="alert">
            <Callout tone="warn">
              {hasCode(refusal, "not_found") ? t("error.bad_link") : errorText(refusal)}
            </Callout>
          </div>
        )}
        <Button kind="primary" type="submit" large>
          {t("join.action")}
        </Button>
      </form>
    </div>
  );
}
