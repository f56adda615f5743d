import type { JSX } from "preact";
import { t } from "../strings";
import { chooseLanguage, codes, language, languages } from "../strings/language";

/** Buttons and not radios: a choice reloads the page, and arrow keys choose each radio that they pass. */
export function LanguageChoice(): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{t("language.label")}</legend>
      <div class="choice-options">
        {codes.map((code) => (
          <button
            type="button"
            key={code}
            lang={code}
            aria-pressed={code === language}
            onClick={() => chooseLanguage(code)}
          >
            {languages[code]}
          </button>
        ))}
      </div>
      {language !== "en" && <p class="choice-help">{t("language.modelWritten")}</p>}
    </fieldset>
  );
}
