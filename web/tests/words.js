// The page's strings, read from their sources.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const source = join(import.meta.dirname, "../src");
export const read = (file) => readFileSync(join(source, file), "utf8");
export const translations = readdirSync(join(source, "strings")).filter((file) => file.endsWith(".json"));
export const englishFiles = [
  ...readdirSync(join(source, "strings/en")).map((file) => `strings/en/${file}`),
  "../../internal/learn/cause/words.en.json",
  "../../internal/learn/habit/titles.en.json",
  "../../internal/learn/review/summary.en.json",
];

/** Every key in a file of strings, with the place where it stands. */
export function keysIn(file) {
  return read(file)
    .split("\n")
    .flatMap((line, index) => {
      const key = line.match(/^ {2}"([\w.-]+)":/)?.[1];
      return key ? [{ key, place: `src/${file}:${index + 1}` }] : [];
    });
}

export async function loadEnglish() {
  const english = new Map();
  for (const file of englishFiles) {
    const [bundle] = buildSync({
      entryPoints: [join(source, file)],
      bundle: true,
      format: "esm",
      write: false,
    }).outputFiles;
    const { default: json, en = json } = await import(
      `data:text/javascript,${encodeURIComponent(bundle.text)}`
    );
    for (const { key, place } of keysIn(file)) english.set(key, { entry: en[key], place });
  }
  return english;
}

/** Every string of a language, by its key. */
export async function wordsIn(code) {
  if (code !== "en") return JSON.parse(read(`strings/${code}.json`));
  return Object.fromEntries([...(await loadEnglish())].map(([key, { entry }]) => [key, entry]));
}
