// One tab at a time has the database. The browser's files allow no more, whatever happens here.
const lock = "tengen";
const unsavedLock = "tengen-unsaved";

/** A tab that has just been reloaded or closed lets go within this time. */
const patienceMs = 1000;

/** Whether this tab is now the one. It stays so until it closes, or another takes over. */
export function claimTab(onTakenOver: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let isOurs = false;
    const hold = (): Promise<never> => {
      isOurs = true;
      resolve(true);
      return new Promise(() => {});
    };
    navigator.locks.request(lock, { signal: AbortSignal.timeout(patienceMs) }, hold).catch((error: Error) => {
      if (isOurs) onTakenOver();
      // A browser that refuses all storage refuses locks too, and then there is nothing to share.
      else resolve(error.name === "SecurityError");
    });
  });
}

/** It starts afresh, since the other tab may have moved the site to a newer version. */
export async function takeOver(): Promise<void> {
  await navigator.locks.request(lock, { steal: true }, () => {});
  location.reload();
}

export async function resumeIfAlone(): Promise<void> {
  if (!document.hidden && !(await isHeld(lock))) location.reload();
}

async function isHeld(wanted: string): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === wanted);
}

/** Until the signal ends, whatever would close this tab's games asks first: they are only in its memory. */
export function guardUnsaved(signal: AbortSignal): void {
  window.addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  const hold = (): unknown =>
    signal.aborted || new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks.request(unsavedLock, hold).catch(console.warn);
}

export function otherTabHasUnsaved(): Promise<boolean> {
  return isHeld(unsavedLock);
}
