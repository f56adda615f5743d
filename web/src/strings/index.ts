// All the page's text. English is in the folder en, a file for each area.
// "{name}" in a string is a parameter. An entry with plural forms picks one by the parameter "count".
import "./languages.css";
import type { Params } from "../api/types";
import type { en } from "./english";
import { language, locale } from "./language";

export { language, locale };

export type Key = keyof typeof en;
type Entry = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
type Table = Partial<Record<string, Entry>>;

/** A page loads one language. tests/languages.test.js holds each to the English keys. */
async function load(): Promise<typeof en> {
  const english = async (): Promise<typeof en> => (await import("./english")).en;
  if (language === "en") return english();
  // Beside the page's script, which on the static site is in its version's folder.
  const address = new URL(`strings/${language}.json`, document.scripts[0]?.src);
  return fetch(address)
    .then((response) => response.json())
    .catch(english);
}

const table: typeof en & Table = await load();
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
