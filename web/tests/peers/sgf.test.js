// Sabaki's reader is an independent judge of the records that we write.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import sgf from "@sabaki/sgf";
import { tengen } from "../harness.js";

const cases = join(import.meta.dirname, "../../../testdata/cases");
const run = (args, input) =>
  execFileSync(tengen(), args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
const shape = (node) => ({ data: node.data, children: node.children.map(shape) });

function mainLine(root) {
  const nodes = [];
  for (let node = root; node; node = node.children[0]) nodes.push(node.data);
  return nodes;
}

test("Sabaki reads each mended case as the index expects", () => {
  const index = JSON.parse(readFileSync(join(cases, "index.json"), "utf8"));
  for (const { file, expect: whole } of index.filter(({ file }) => !file.endsWith(".gtp"))) {
    const [root] = sgf.parse(run(["sgf", "convert", join(cases, file), "--charset", whole.charset ?? ""]));
    const expect = whole.games?.[0] ?? whole;
    const found = {
      size: Number(root.data.SZ?.[0] ?? 19),
      komi: root.data.KM?.[0] ? Number(root.data.KM[0]) : null,
      black: root.data.PB?.[0],
      white: root.data.PW?.[0],
      result: root.data.RE?.[0],
      root_comment: root.data.C?.[0],
      moves: mainLine(root).filter((data) => data.B || data.W).length,
    };
    for (const name of Object.keys(found).filter((name) => name in expect)) {
      assert.equal(found[name], expect[name], `${name} of ${file}`);
    }
  }
});

test("converting keeps every property and variation", () => {
  const text = String.raw`(;GM[1]FF[4]CA[UTF-8]SZ[9:7]XX[a\:b][\\]AB[aa:bb]C[<b>青\]
two](;B[cc]LB[dd:A]TR[ee](;W[])(;W[dd]N[ko]))(;AE[aa]PL[W]))(;GM[1]FF[4]CA[UTF-8];B[ss])`;
  assert.deepEqual(sgf.parse(run(["sgf", "convert", "-"], text)).map(shape), sgf.parse(text).map(shape));
});

test("real games read the same before and after converting", { skip: !process.env.TENGEN_SHARED }, () => {
  const folder = join(process.env.TENGEN_SHARED, "records");
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".sgf"));
  const converted = sgf.parse(run(["sgf", "convert", ...names.map((name) => join(folder, name))]));
  assert.equal(converted.length, names.length);
  for (const [i, name] of names.entries()) {
    const original = mainLine(sgf.parse(readFileSync(join(folder, name), "utf8"))[0]);
    Object.assign(original[0], { GM: ["1"], FF: ["4"], CA: ["UTF-8"] });
    for (const data of original) {
      if (data.B?.[0] === "tt") data.B = [""];
      if (data.W?.[0] === "tt") data.W = [""];
    }
    assert.deepEqual(mainLine(converted[i]), original, name);
  }
});
