// A browser whose profile is on disk, so that it can be killed, slowed, and started again.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { findChromium } from "../chromium.js";

export async function launch(folder, options = {}) {
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: findChromium(),
    locale: "en-GB",
    ...options,
  });
  const session = await context.browser().newBrowserCDPSession();
  /** Each has an id, a type, and its cpuTime in seconds. */
  const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const { id } = (await processes()).find(({ type }) => type === "browser");
  // The browser has a process group of its own, which a signal reaches by the negative id.
  const group = -execFileSync("ps", ["-o", "pgid=", "-p", id], { encoding: "utf8" });
  async function kill() {
    const closed = context.waitForEvent("close");
    process.kill(group, "SIGKILL");
    await closed;
  }
  return { context, page: context.pages()[0], processes, group, kill };
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
