// When the focused control leaves the page, the focus stays in its neighbourhood instead of falling to the body.

const tabStops =
  ":is(a[href], button, input, select, textarea, summary):not([tabindex='-1'], [aria-disabled])";

let keyboard = false;
/** The focused element and its ancestors, which cannot be asked for once it has gone. */
let trail: HTMLElement[] = [];

/** Whether the last thing used was the keyboard. */
export function byKeyboard(): boolean {
  return keyboard;
}

/** Focuses a part of the page, so that Tab goes on from there. */
function focusPart(part: HTMLElement): void {
  if (!part.hasAttribute("tabindex")) {
    part.tabIndex = -1;
    part.addEventListener("blur", () => document.hasFocus() && part.removeAttribute("tabindex"), {
      once: true,
    });
  }
  part.focus({ preventScroll: true });
}

function rescue(): void {
  if (trail[0]?.isConnected !== false || document.activeElement !== document.body) return;
  const main = document.querySelector("main");
  const part = trail.find((element) => main?.contains(element) && element.checkVisibility()) ?? main;
  if (!part) return;
  // A whole new page is read from its top.
  if (keyboard && part !== main) {
    const successor =
      part.querySelector<HTMLElement>(`${tabStops}.button-primary`) ??
      part.querySelector<HTMLElement>(tabStops);
    successor?.focus({ preventScroll: true });
  }
  if (document.activeElement === document.body) focusPart(part);
}

for (const type of ["keydown", "pointerdown"]) {
  window.addEventListener(
    type,
    () => {
      keyboard = type === "keydown";
    },
    true,
  );
}
window.addEventListener("focusin", (event) => {
  trail = event.composedPath().filter((node) => node instanceof HTMLElement);
});
new MutationObserver(rescue).observe(document.body, { childList: true, subtree: true });
