import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/client";
import type { Links, Profile } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { ShareLink } from "../../common/sharing/ShareLink";
import { t } from "../../strings";
import { Callout, Choice, Dialog } from "../../ui";

type Props = { id: string; links: Links; onClose: () => void };

/** A game's link to watch and, while a seat is open, its invitation. */
export function ShareDialog({ id, links, onClose }: Props): JSX.Element {
  const { data: profile, error } = useLoad<Profile>("me");
  const [chosen, choose] = useState<keyof Links>("invite");
  const kind = links.invite ? chosen : "watch";
  const route = `#/${kind === "invite" ? "join" : "watch"}/${id}/${links[kind]}`;
  return (
    <Dialog title={t(links.invite ? "share.invite.title" : "share.watch.title")} onClose={onClose}>
      {links.invite && (
        <Choice
          label={t("share.kind")}
          value={kind}
          options={(["invite", "watch"] as const).map((value) => ({ value, label: t(`share.${value}`) }))}
          onChange={choose}
        />
      )}
      {profile && <ShareLink profile={profile} label={t(`share.${kind}.link`)} route={route} />}
      {error !== undefined && <Callout tone="warn">{errorText(error)}</Callout>}
    </Dialog>
  );
}
