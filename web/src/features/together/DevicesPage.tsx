import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Key, Profile } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { NicknameField, useNickname } from "../../common/sharing/nickname";
import { LocalOnly, publicAddress, ShareLink } from "../../common/sharing/ShareLink";
import { t } from "../../strings";
import {
  Button,
  Callout,
  Confirm,
  Dialog,
  LinkButton,
  Loading,
  Problem,
  toast,
  toastError,
  useTitle,
} from "../../ui";
import { WayBack } from "./Notices";

function NicknameCard(): JSX.Element {
  const nickname = useNickname();
  async function save(event: TargetedEvent): Promise<void> {
    event.preventDefault();
    if (await nickname.save()) toast(t("nickname.saved"));
  }
  return (
    <form class="card stack" onSubmit={save}>
      <div class="field-row">
        <NicknameField nickname={nickname} />
        <Button type="submit">{t("nickname.save")}</Button>
      </div>
      <p class="muted small">{t("nickname.help")}</p>
    </form>
  );
}

/** The link shows only when asked for: this page may be on a classroom's projector. */
function PrivateCard({ profile }: { profile: Profile }): JSX.Element {
  const [key, setKey] = useState<string>();
  const [withdrawing, setWithdrawing] = useState(false);
  const withdraw = (): void =>
    void api.delete("me/link").then(() => toast(t("devices.withdrawn")), toastError);
  const reveal = (): void => void api.post<Key>("me/link").then((link) => setKey(link.key), toastError);
  return (
    <section class="card stack">
      <h2>{t("devices.private")}</h2>
      <p class="muted">{t("devices.private.text")}</p>
      <Button icon="link" onClick={reveal}>
        {t("devices.private.show")}
      </Button>
      <Button icon="close" onClick={() => setWithdrawing(true)}>
        {t("devices.withdraw")}
      </Button>
      {withdrawing && (
        <Confirm
          title={t("devices.withdraw.title")}
          text={t("devices.withdraw.text")}
          action={t("devices.withdraw.action")}
          onConfirm={withdraw}
          onClose={() => setWithdrawing(false)}
        />
      )}
      {key && (
        <Dialog title={t("devices.private")} onClose={() => setKey(undefined)}>
          <Callout tone="warn">{t("devices.private.warning")}</Callout>
          <ShareLink profile={profile} label={t("devices.private.link")} route={`#/carry/${key}`} />
        </Dialog>
      )}
    </section>
  );
}

export function DevicesPage(): JSX.Element {
  useTitle(t("devices.title"));
  const { data: profile, error, reload } = useLoad<Profile>("me");
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!profile) return <Loading />;
  return (
    <div class="page devices">
      <header class="stack">
        <h1>{t("devices.title")}</h1>
        <p class="muted">{t("devices.lead")}</p>
        <WayBack />
      </header>
      <section class="card stack">
        <h2>{t("devices.others")}</h2>
        {publicAddress(profile) ? (
          <>
            <p class="muted">{t("devices.others.text")}</p>
            <ShareLink profile={profile} label={t("devices.others.link")} />
          </>
        ) : (
          <LocalOnly />
        )}
      </section>
      <div class="stack">
        {profile.role !== "pupil" && <NicknameCard />}
        {profile.role !== "pupil" && <PrivateCard profile={profile} />}
        {profile.role === "teacher" && (
          <LinkButton icon="person" href="#/classes">
            {t("class.teach")}
          </LinkButton>
        )}
      </div>
    </div>
  );
}
