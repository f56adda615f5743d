// All the page's text. Each area keeps its own strings.ts, with keys that begin with its name.
// "{name}" in a string is a parameter. An entry with plural forms picks one by the parameter "count".
import type { Params } from "../api/types";
import * as board from "../board/strings";
import * as home from "../home/strings";
import * as learn from "../learn/strings";
import * as play from "../play/strings";
import * as puzzles from "../puzzles/strings";
import * as review from "../review/strings";
import * as shell from "../shell/strings";
import * as study from "../study/strings";

const en = {
  ...shell.en,
  ...board.en,
  ...home.en,
  ...play.en,
  ...learn.en,
  ...study.en,
  ...review.en,
  ...puzzles.en,
};

export type Key = keyof typeof en;
export type Entry = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type Table = Record<Key, Entry>;

/** A language is one more table here; the compiler finds the keys that it lacks. */
const tables = { en } satisfies Record<string, Table>;

export const language: keyof typeof tables = "en";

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
  return fill(tables[language][key], params ?? {});
}

/** The text for a key made from a code that the server sent, if the table has it. */
export function lookup(key: string, params: Params = {}): string | undefined {
  const entry = (tables[language] as Record<string, Entry>)[key];
  return entry === undefined ? undefined : fill(entry, params);
}

/** Joins items as the language does: "a, b and c". */
export function listText(items: string[]): string {
  return lists.format(items);
}
