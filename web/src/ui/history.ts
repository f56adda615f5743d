// The Back button closes what was last opened: a dialog, then a part of a page, and only then the page.
// So each of those has an entry in the browser's history. Leaving an entry takes a moment, and other changes wait for it.

/** What closes each open dialog, the topmost last. They share one entry, which has the address of the page below. */
const dialogs: (() => void)[] = [];
const waiting: (() => void)[] = [];
let leaving = false;
let wasOnDialog = false;

const isOnDialog = (): boolean => history.state?.dialog === true;

export function leaveEntry(): void {
  if (!leaving) history.back();
  leaving = true;
}

/** Does something to the page's own entry, as soon as that is the present one. */
export function onPageEntry(act: () => void): void {
  if (leaving || isOnDialog()) waiting.push(act);
  else act();
}

/** As onPageEntry, but it does not wait for a dialog to be closed. */
export function fromPageEntry(act: () => void): void {
  if (isOnDialog()) leaveEntry();
  onPageEntry(act);
}

/** Notes something in the page's entry, and perhaps corrects its address, unless the page has been left. */
export function amendEntry(state: object, href?: string): void {
  const address = location.href;
  onPageEntry(() => {
    try {
      if (location.href === address) history.replaceState({ ...history.state, ...state }, "", href);
    } catch {
      // Safari refuses when this is done too often, and an older note will do.
    }
  });
}

function matchDialogs(): void {
  if (leaving) return;
  if (dialogs.length === 0 && isOnDialog()) leaveEntry();
  if (dialogs.length > 0 && !isOnDialog()) history.pushState({ ...history.state, dialog: true }, "");
  wasOnDialog = isOnDialog();
}

/** Has Back close a dialog, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  matchDialogs();
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    // Another may be about to take its place.
    queueMicrotask(matchDialogs);
  };
}

window.addEventListener("popstate", () => {
  if (wasOnDialog && !leaving) dialogs.at(-1)?.();
  leaving = wasOnDialog = false;
  if (!isOnDialog()) for (const act of waiting.splice(0)) onPageEntry(act);
  // By then the page has been drawn, without the dialogs that have closed.
  setTimeout(matchDialogs);
});

// A reload closes every dialog.
matchDialogs();

// A link in a dialog would otherwise leave the dialog's entry behind.
document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
  const elsewhere = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || elsewhere || !(leaving || isOnDialog())) return;
  event.preventDefault();
  fromPageEntry(() => location.assign(link.href));
});
