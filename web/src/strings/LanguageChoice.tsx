import type { JSX } from "preact";
import { Choice } from "../ui";
import { t } from ".";
import { chooseLanguage, codes, language, languages } from "./language";

export function LanguageChoice(): JSX.Element {
  return (
    <Choice
      label={t("language.label")}
      value={language}
      options={codes.map((code) => ({
        value: code,
        label: (
          <span class="language-name" lang={code}>
            {languages[code]}
          </span>
        ),
      }))}
      onChange={chooseLanguage}
      help={language === "en" ? undefined : t("language.modelWritten")}
    />
  );
}
