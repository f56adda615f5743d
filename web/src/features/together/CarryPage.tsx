import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, errorText, hasCode } from "../../api/client";
import type { LinkOutcome, LinkPreview } from "../../api/types";
import { forgetPlayer } from "../../storage/stored";
import { t } from "../../strings";
import { Button, Callout, Loading, navigate, Problem, toast, useTitle } from "../../ui";

// Replacing the address keeps the key from the Back button.
const leave = (): void => navigate("#/", { replace: true });

/** Where a private link leads. It asks first, or a link from anyone could take over this browser's games. */
export function CarryPage({ privateKey: key }: { privateKey: string }): JSX.Element {
  useTitle(t("carry.title"));
  const [outcome, setOutcome] = useState<LinkOutcome>();
  const [refusal, setRefusal] = useState<unknown>();

  async function preview(): Promise<LinkOutcome> {
    const reply = await api.post<LinkPreview>("me/adopt/preview", { key });
    setRefusal(undefined);
    setOutcome(reply.outcome);
    return reply.outcome;
  }
  const ask = (): void => void preview().catch(setRefusal);
  useEffect(ask, []);

  async function adopt(): Promise<void> {
    // Another tab may have shown or withdrawn a link since the warning was given.
    if ((await preview()) !== outcome) return;
    await api.post("me/adopt", { key });
    if (outcome !== "same") forgetPlayer();
    toast(t("carry.done"));
    leave();
  }

  if (hasCode(refusal, "bad_link")) return <Problem title={t("carry.badLink")} />;
  if (refusal) return <Problem title={errorText(refusal)} onRetry={ask} />;
  if (!outcome) return <Loading />;
  return (
    <div class="page doorstep">
      <div class="card stack">
        <h1>{t("carry.title")}</h1>
        <p class="muted">{t("carry.text")}</p>
        <div role="alert">
          <Callout tone={outcome === "same" ? "info" : "warn"}>{t(`carry.${outcome}`)}</Callout>
        </div>
        <Button kind="primary" large onClick={() => adopt().catch(setRefusal)}>
          {t("carry.action")}
        </Button>
        <Button onClick={leave}>{t("common.cancel")}</Button>
      </div>
    </div>
  );
}
