import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, errorText, hasCode } from "../api/client";
import { navigate, useTitle } from "../shell/router";
import { t } from "../strings";
import { Button, Callout, toast } from "../ui";

/** Where a private link leads. It asks first, or a link from anyone could take over this browser's games. */
export function CarryPage({ privateKey }: { privateKey: string }): JSX.Element {
  useTitle(t("carry.title"));
  const [refusal, setRefusal] = useState<unknown>();
  // Replacing the address keeps the key from the Back button.
  const leave = (): void => navigate("#/", { replace: true });

  function adopt(): void {
    api.post("me/adopt", { key: privateKey }).then(() => {
      toast(t("carry.done"));
      leave();
    }, setRefusal);
  }

  return (
    <div class="page doorstep">
      <div class="card stack">
        <h1>{t("carry.title")}</h1>
        <p class="muted">{t("carry.text")}</p>
        {refusal === undefined ? (
          <Callout tone="warn">{t("carry.warning")}</Callout>
        ) : (
          <div role="alert">
            <Callout tone="bad">
              {hasCode(refusal, "bad_link") ? t("carry.badLink") : errorText(refusal)}
            </Callout>
          </div>
        )}
        <Button kind="primary" large onClick={adopt}>
          {t("carry.action")}
        </Button>
        <Button onClick={leave}>{t("common.cancel")}</Button>
      </div>
    </div>
  );
}
