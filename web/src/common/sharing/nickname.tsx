import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Profile } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { t } from "../../strings";
import { Field, toastError } from "../../ui";

export type Nickname = {
  text: string;
  edit: (text: string) => void;
  /** Resolves to whether it is stored. A seat keeps the nickname that it was taken under, so save first. */
  save: () => Promise<boolean>;
};

/** The player's nickname, as a form edits it. */
export function useNickname(): Nickname {
  const stored = useLoad<Profile>("me").data?.name ?? "";
  const [text = stored, edit] = useState<string>();

  async function save(): Promise<boolean> {
    try {
      await api.put("me", { name: text });
      return true;
    } catch (error) {
      toastError(error);
      return false;
    }
  }

  return { text, edit, save };
}

export function NicknameField({ nickname }: { nickname: Nickname }): JSX.Element {
  return (
    <Field label={t("nickname.label")}>
      <input
        required
        pattern=".*\S.*"
        autocomplete="nickname"
        value={nickname.text}
        onInput={(event) => nickname.edit(event.currentTarget.value)}
      />
    </Field>
  );
}
