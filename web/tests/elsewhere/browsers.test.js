// The page in Firefox and WebKit, over the binary and as the site. tools/test --slow installs what it needs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";
import { desktop, phone, scratchFolder, startHost, startServer } from "../harness.js";
import { browsers } from "./browsers.js";
import {
  openOptions,
  playComputer,
  playToTheCount,
  readWarning,
  review,
  studyRecord,
  takeLesson,
  takeOver,
} from "./scenario.js";
import { Visitor } from "./visitor.js";

const transports = [
  { over: "the binary", start: startServer, device: desktop },
  { over: "the site", start: startHost, device: phone, isSite: true },
];

/** Opens a window for the length of test t. */
async function openWindow(t, browser, { viewport }, profile) {
  const visitor = new Visitor(await browsers[browser](viewport, profile), `${browser}-${viewport.width}`);
  t.after(() => visitor.quit());
  return visitor;
}

describe("other browsers", { skip: !process.env.TENGEN_SLOW && "slow" }, () => {
  let screen;
  before(async () => {
    screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24"]);
    const [display] = await once(screen.stdout, "data");
    process.env.DISPLAY = `:${Number(display)}`;
  });
  after(() => screen.kill());

  for (const browser of Object.keys(browsers)) {
    for (const { over, start, device, isSite } of transports) {
      test(`${browser} over ${over}: a lesson, a game, a review, and a return`, async (t) => {
        const host = await start(t);
        const profile = scratchFolder();
        // WebKitGTK, unlike Safari, has no files for the site's database. This fails when it gains them.
        const keepsGames = !(isSite && browser === "WebKit");
        async function arrive(address) {
          const visitor = await openWindow(t, browser, device, profile);
          await visitor.open(address);
          if (!keepsGames) await readWarning(visitor);
          return visitor;
        }

        const first = await arrive(host.link);
        await takeLesson(first);
        await openOptions(first);
        await playToTheCount(first);
        await review(first);
        await studyRecord(first);
        const stones = await playComputer(first);
        const game = await first.driver.getCurrentUrl();
        if (keepsGames) {
          await first.open(game);
          assert.deepEqual(await first.stones(), stones, "the game survives a reload");
        }
        if (keepsGames && isSite) {
          await takeOver(first, game);
          assert.deepEqual(await first.stones(), stones, "the game moves to a second tab");
        }

        if (isSite) {
          await first.press(".brand");
          await first.see(".site-footer", /ready to work offline/);
          await host.stop();
        }
        await first.quit();
        const second = await arrive(game);
        if (keepsGames) assert.deepEqual(await second.stones(), stones, "the game survives a restart");
        await playComputer(second);
      });
    }

    test(`${browser} in a private window: the site says that nothing is kept, and plays on`, async (t) => {
      const host = await startHost(t);
      const visitor = await openWindow(t, browser, desktop);
      await visitor.open(host.link);
      await readWarning(visitor);
      await playComputer(visitor);
    });
  }
});
