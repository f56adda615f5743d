import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.TENGEN_CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "Chromium is not on PATH: install it, or name it in TENGEN_CHROMIUM");
  return found;
}
