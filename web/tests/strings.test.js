import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

// The areas' tables are merged, so a key given twice would silently change another area's text.
test("no string's key is given twice", () => {
  const source = join(import.meta.dirname, "../src");
  const keys = readdirSync(source, { recursive: true })
    .filter((file) => /strings\.ts$/i.test(file))
    .flatMap((file) => readFileSync(join(source, file), "utf8").match(/^ {2}"[\w.-]+":/gm) ?? []);
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});
