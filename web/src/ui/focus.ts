// When the focused control leaves the page, the focus stays in its neighbourhood instead of falling to the body.

/** Fields are left out: they would take the arrow keys from stepping through the moves. */
const buttons = ":is(a[href], button, summary):not([tabindex='-1'], [aria-disabled])";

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
  const main = document.querySelector("main");
  if (!main || trail[0]?.isConnected !== false || document.activeElement !== document.body) return;
  const parts = trail.filter((element) => main.contains(element) && element.checkVisibility());
  // A whole new page is read from its top.
  const near = keyboard && parts[0] !== main ? parts[0] : undefined;
  const successor =
    near?.querySelector<HTMLElement>(`${buttons}.button-primary`) ??
    near?.querySelector<HTMLElement>(buttons);
  successor?.focus({ preventScroll: true });
  // A part that is a tab stop has its own use for the keys.
  if (document.activeElement === document.body) focusPart(parts.find((part) => part.tabIndex < 0) ?? main);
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
