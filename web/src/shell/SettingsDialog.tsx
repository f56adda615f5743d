import type { JSX } from "preact";
import { transport } from "../api/transport";
import { preferences, setPreferences } from "../storage/preferences";
import { t } from "../strings";
import { Choice, Dialog, LinkButton, Switch } from "../ui";
import { LanguageChoice } from "./LanguageChoice";

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const chosen = preferences.value;
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <LanguageChoice />
      <Choice
        label={t("settings.theme")}
        value={chosen.theme}
        options={(["auto", "light", "dark"] as const).map((value) => ({
          value,
          label: t(`settings.theme.${value}`),
        }))}
        onChange={(theme) => setPreferences({ theme })}
      />
      <Choice
        label={t("settings.confirm")}
        value={chosen.confirm}
        options={(["auto", "always", "never"] as const).map((value) => ({
          value,
          label: t(`settings.confirm.${value}`),
        }))}
        onChange={(confirm) => setPreferences({ confirm })}
        help={chosen.confirm === "auto" ? t("settings.confirm.auto.help") : undefined}
      />
      <div>
        {(["sound", "coordinates", "atari", "contrast"] as const).map((name) => (
          <Switch
            key={name}
            label={t(`settings.${name}`)}
            checked={chosen[name]}
            onChange={(on) => setPreferences({ [name]: on })}
          />
        ))}
      </div>
      <LinkButton icon="download" href="#/backup" onClick={onClose}>
        {t("backup.title")}
      </LinkButton>
      {transport.hasServer && (
        <LinkButton icon="person" href="#/devices" onClick={onClose}>
          {t("devices.title")}
        </LinkButton>
      )}
    </Dialog>
  );
}
