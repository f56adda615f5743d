// What a person does in a browser, over WebDriver. TENGEN_PICTURES names a folder for screenshots.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { error } from "selenium-webdriver";

const patienceMs = 300_000;

/** Runs in the page: notes its faults from now on, and returns the first shown element that matches. */
function look(selector, text) {
  if (!window.faults) {
    window.faults = [];
    addEventListener("error", ({ message }) => window.faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
    addEventListener("securitypolicyviolation", ({ blockedURI }) =>
      window.faults.push(`blocked ${blockedURI}`),
    );
  }
  const found = [...document.querySelectorAll(selector)].find(
    (element) => element.checkVisibility() && new RegExp(text).test(element.textContent.trim()),
  );
  return [window.faults, found];
}

function unlessRedrawn(fault) {
  if (!(fault instanceof error.StaleElementReferenceError)) throw fault;
}

export class Visitor {
  constructor(driver, name) {
    this.driver = driver;
    this.name = name;
  }

  quit() {
    this.quitting ??= this.driver.quit();
    return this.quitting;
  }

  /** Loads the address afresh, even if only its route differs. */
  async open(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
  }

  /** The element if it is there now. A script error or a breach of the content policy fails the test. */
  async find(selector, text = /(?:)/) {
    const [faults, found] = await this.driver.executeScript(look, selector, text.source);
    assert.deepEqual(faults, []);
    return found;
  }

  async until(condition, what) {
    try {
      return await this.driver.wait(() => condition().catch(unlessRedrawn), patienceMs, `no ${what}`, 250);
    } catch (fault) {
      await this.picture("failure");
      fault.message += `\nThe page says: ${await this.driver.executeScript("return document.body.innerText")}`;
      throw fault;
    }
  }

  see(selector, text) {
    return this.until(() => this.find(selector, text), `${selector} ${text ?? ""}`);
  }

  /** Clicks once the page takes the press as a new one, and not as the second half of a double click. */
  press(selector, text) {
    return this.until(
      async () => {
        if (await this.find(".tap-shield")) return false;
        return (await this.find(selector, text))?.click().then(() => true);
      },
      `press on ${selector} ${text ?? ""}`,
    );
  }

  /** What a screen reader is told of each stone. */
  async stones() {
    await this.see("[data-point]");
    return this.driver.executeScript(() =>
      [...document.querySelectorAll('[data-point][aria-label*="stone"]')].map((point) => point.ariaLabel),
    );
  }

  /** Fails if the page or a dialog scrolls sideways, or the board is squashed or cut off. */
  async checkLayout(screen) {
    await this.picture(screen);
    const { tooWide, window, board } = await this.driver.executeScript(() => ({
      tooWide: [...document.querySelectorAll("html, .dialog-body")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.className || box.tagName),
      window: { width: innerWidth, height: innerHeight },
      board: document.querySelector(".board-grid")?.getBoundingClientRect().toJSON(),
    }));
    assert.deepEqual(tooWide, [], `${screen} scrolls sideways`);
    if (!board) return;
    const isSquare = Math.abs(board.width - board.height) < 2;
    const isLarge = board.width > Math.min(window.width, window.height) / 2;
    assert.ok(isSquare && isLarge && board.bottom <= window.height, `${screen}: ${JSON.stringify(board)}`);
  }

  async picture(screen) {
    const folder = process.env.TENGEN_PICTURES;
    if (!folder) return;
    writeFileSync(join(folder, `${this.name}-${screen}.png`), await this.driver.takeScreenshot(), "base64");
  }
}
