// All the page's text. English is in the folder en, a file for each area.
// "{name}" in a string is a parameter. An entry with plural forms picks one by the parameter "count".
import "./languages.css";
// The command line says these too.
import causes from "../../../internal/learn/cause/words.en.json";
import habitTitles from "../../../internal/learn/habit/titles.en.json";
import summary from "../../../internal/learn/review/summary.en.json";
import type { Params } from "../api/types";
import * as backup from "./en/backup";
import * as board from "./en/board";
import * as clocks from "./en/clocks";
import * as habits from "./en/habits";
import * as home from "./en/home";
import * as learn from "./en/learn";
import * as library from "./en/library";
import * as notes from "./en/notes";
import * as play from "./en/play";
import * as progress from "./en/progress";
import * as puzzles from "./en/puzzles";
import * as review from "./en/review";
import * as rules from "./en/rules";
import * as shell from "./en/shell";
import * as study from "./en/study";
import * as together from "./en/together";
import { language, locale } from "./language";

export { language, locale };

const en = {
  ...shell.en,
  ...backup.en,
  ...board.en,
  ...home.en,
  ...habits.en,
  ...habitTitles,
  ...library.en,
  ...play.en,
  ...clocks.en,
  ...learn.en,
  ...notes.en,
  ...rules.en,
  ...study.en,
  ...review.en,
  ...causes,
  ...progress.en,
  ...summary,
  ...puzzles.en,
  ...together.en,
};

export type Key = keyof typeof en;
type Entry = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
type Table = Partial<Record<string, Entry>>;

async function loadTranslation(): Promise<Table> {
  if (language === "en") return {};
  try {
    // Beside the page's script, which on the static site is in its version's folder.
    return await (await fetch(new URL(`strings/${language}.json`, document.scripts[0]?.src))).json();
  } catch {
    // A page in English is better than none, and can say that the server is out of reach.
    return {};
  }
}

/** English stands in for a string that a translation lacks; tests/languages.test.js finds those. */
const table: typeof en & Table = { ...en, ...(await loadTranslation()) };
document.documentElement.lang = language;

/** Replaces strings that are untrue where the page runs, such as those about a server's terminal. */
export function reword(strings: Partial<Record<Key, string>>): void {
  Object.assign(table, strings);
}

type NamesIn<S> = S extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type Names<E> = E extends { other: infer S } ? "count" | NamesIn<S> : NamesIn<E>;
type Arguments<K extends Key> = [Names<(typeof en)[K]>] extends [never]
  ? []
  : [params: Record<Names<(typeof en)[K]>, string | number>];

const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

function fill(entry: Entry, params: Params): string {
  const text =
    typeof entry === "string" ? entry : (entry[plurals.select(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(params[name] ?? whole));
}

/** The text for a key. The compiler checks the key and its parameters. */
export function t<K extends Key>(key: K, ...[params]: Arguments<K>): string {
  return fill(table[key], params ?? {});
}

/** The text for a key made from a code that the server sent, if the table has it. */
export function lookup(key: string, params: Params = {}): string | undefined {
  const entry = table[key];
  return entry === undefined ? undefined : fill(entry, params);
}

/** Joins items as the language does: "a, b and c". */
export function listText(items: string[]): string {
  return lists.format(items);
}
