// Which language the page is in. docs/internals/languages.md says how to add one.
import { stored } from "../storage/stored";

/** Each language under its own name. All but English have a table in CODE.json beside this file. */
export const languages = { en: "English", "zh-Hans": "简体中文", ja: "日本語", ko: "한국어" };
export type Language = keyof typeof languages;

export const codes = Object.keys(languages) as Language[];

const [choice, setChoice] = stored<{ code: string }>("language", { code: "" });

function languageOf(tag: string): Language | undefined {
  return codes.find((code) => code.split("-")[0] === tag.split("-")[0]);
}

/** The player's choice, or else the first of the browser's languages that the page has. */
export const language: Language =
  [choice.value.code, ...navigator.languages].map(languageOf).find(Boolean) ?? "en";

/** The language for dates: with the browser's region, if it has one for it. */
export const locale: string =
  navigator.languages.find((tag) => languageOf(tag) === language) ?? (language === "en" ? "en-GB" : language);

/** Reloads the page, so that no text has to watch for a change. The server holds every game and study. */
export function chooseLanguage(code: Language): void {
  setChoice({ code });
  location.reload();
}
