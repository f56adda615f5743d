// What a browser is told when its games are not the ones that it expects.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Profile } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { forgetPlayer } from "../../storage/stored";
import { t } from "../../strings";
import { Button, Callout, Confirm, Dialog, toastError } from "../../ui";

/** Says why the page has opened with other games. It comes at every load until it is closed. */
export function LinkNotice({ notice }: { notice?: Profile["notice"] }): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  if (!notice || closed) return null;

  function close(): void {
    setClosed(true);
    api.delete("me/notice").catch(toastError);
  }

  const done = (
    <Button kind="primary" onClick={close}>
      {t("common.done")}
    </Button>
  );
  return (
    <Dialog title={t(`notice.${notice}.title`)} onClose={close} actions={done}>
      <p>{t(`notice.${notice}.text`)}</p>
    </Dialog>
  );
}

/** Stands while a link has left games behind in this browser. */
export function WayBack(): JSX.Element | null {
  const profile = useFresh<Profile>("me").data;
  const [asking, setAsking] = useState(false);
  if (!profile?.canGoBack) return null;

  // All that the page has loaded is the other owner's.
  function startAfresh(): void {
    forgetPlayer();
    location.reload();
  }
  const goBack = (): void => void api.post("me/back").then(startAfresh, toastError);
  return (
    <>
      <Callout icon="link">
        <div class="way-back">
          {t("back.text")}
          <Button onClick={() => setAsking(true)}>{t("back.action")}</Button>
        </div>
      </Callout>
      {asking && (
        <Confirm
          title={t("back.title")}
          text={t("back.warning")}
          action={t("back.confirm")}
          onConfirm={goBack}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
