// The page's side of worker/service-worker.ts.
import { signal } from "@preact/signals";

const firstRetryMs = 5000;
const longestWaitMs = 5000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const isReadyOffline = signal(false);
export const hasNewVersion = signal(false);

/** Whether the service worker gets as far as that state. */
function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === state || worker.state === "redundant") resolve(worker.state === state);
    });
  });
}

async function registered(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    // A site in a folder above this one has a registration too.
    return registration?.scope === new URL(".", location.href).href ? registration : undefined;
  } catch {
    return undefined; // a private window may have no service workers
  }
}

/**
 * Moves to a version that is waiting, and says whether the page must load again.
 * Only the tab that has the database calls it, and before it starts, so no game is under way.
 */
export async function adoptNewVersion(): Promise<boolean> {
  const waiting = (await registered())?.waiting;
  if (!waiting) return false;
  // The old service worker gives way at once only if it has no request in hand.
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  waiting.postMessage("take over");
  // The browser may hold the change back for minutes. It is safe later too, since versions share no names.
  return Promise.race([reaches(waiting, "activated"), pause(longestWaitMs).then(() => false)]);
}

/** Call it once the large files are in the cache, where the service worker will find them. */
export async function prepareOffline(onFirstReady: () => void): Promise<void> {
  const known = await registered();
  if (known?.active) return watchVersions(known);
  for (let pauseMs = firstRetryMs; "serviceWorker" in navigator; pauseMs *= 2) {
    const registration = await navigator.serviceWorker.register("service-worker.js").catch(console.warn);
    const worker = registration?.installing ?? registration?.waiting;
    if (registration && (!worker || (await reaches(worker, "activated")))) {
      onFirstReady();
      return watchVersions(registration);
    }
    await pause(pauseMs);
  }
}

function watchVersions(registration: ServiceWorkerRegistration): void {
  async function follow(): Promise<void> {
    if (registration.installing) await reaches(registration.installing, "installed");
    hasNewVersion.value = registration.waiting !== null;
  }
  isReadyOffline.value = true;
  registration.addEventListener("updatefound", follow);
  void follow();
  // An installed page may stay open for weeks. With no network, the look fails.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}
