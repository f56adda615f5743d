// Times Sabaki's parser and ours on one collection: node tests/peers/sgf-speed.js FILE
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import sgf from "@sabaki/sgf";

if (process.argv.length !== 3) throw new Error("name one SGF collection, of about 10 MB");
const file = resolve(process.argv[2]);

const benchmarks = execFileSync(
  "go",
  ["test", "./sgf", "-run=NONE", "-bench=Read", "-benchtime=5x", "-collection", file],
  {
    cwd: join(import.meta.dirname, "../../.."),
    encoding: "utf8",
  },
);
const text = readFileSync(file, "utf8");
const start = performance.now();
const games = sgf.parse(text).length;
const theirs = performance.now() - start;

console.log(`@sabaki/sgf: ${games} games in ${theirs.toFixed(0)} ms`);
for (const [, name, nanoseconds] of benchmarks.matchAll(
  /^BenchmarkRead\/([A-Za-z]+)\S*\s+\d+\s+(\d+) ns/gm,
)) {
  const ours = nanoseconds / 1e6;
  console.log(`sgf.${name}: ${ours.toFixed(0)} ms, ${(theirs / ours).toFixed(1)} times as fast`);
}
