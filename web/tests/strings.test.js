import assert from "node:assert/strict";
import { test } from "node:test";
import { englishFiles, keysIn } from "./words.js";

// The areas' tables are merged, so a key given twice would silently change another area's text.
test("no string's key is given twice", () => {
  const keys = englishFiles.flatMap(keysIn).map(({ key }) => key);
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});
