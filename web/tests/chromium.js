import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The shell draws no toolbar for each window, which takes a third of a test's time. */
const programs = ["chromium-headless-shell", "chromium"];

export function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const found = process.env.TENGEN_CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "Chromium is not on PATH: install it, or name it in TENGEN_CHROMIUM");
  return found;
}
