// One tab at a time has the database. The browser's files allow no more, whatever happens here.
const lock = "tengen";

/** A tab that has just been reloaded or closed lets go within this time. */
const patienceMs = 1000;

/** Whether this tab is now the one. It stays so until it closes, or another takes over. */
export function claimTab(onTakenOver: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = (): Promise<never> => {
      isHeld = true;
      resolve(true);
      return new Promise(() => {});
    };
    navigator.locks.request(lock, { signal: AbortSignal.timeout(patienceMs) }, hold).catch((error: Error) => {
      if (isHeld) onTakenOver();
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
  const { held = [] } = await navigator.locks.query();
  if (!document.hidden && !held.some(({ name }) => name === lock)) location.reload();
}
