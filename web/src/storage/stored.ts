import { type Signal, signal } from "@preact/signals";

/** A record kept in this browser and shared by its tabs, unless it is kept in "sessionStorage". Where storage is blocked, it lasts until a reload. */
export function stored<T extends object>(
  name: string,
  defaults: T,
  area: "localStorage" | "sessionStorage" = "localStorage",
): [Signal<T>, (change: Partial<T>) => void] {
  const key = `tengen.${name}`;

  function read(): T {
    try {
      return { ...defaults, ...JSON.parse(window[area].getItem(key) ?? "{}") };
    } catch {
      return defaults;
    }
  }

  const state = signal(read());
  window.addEventListener("storage", (event) => {
    if (event.key === key) state.value = read();
  });

  function update(change: Partial<T>): void {
    state.value = { ...state.value, ...change };
    try {
      window[area].setItem(key, JSON.stringify(state.value));
    } catch {
      // The change still holds for this tab.
    }
  }

  return [state, update];
}

const own = "own.";

/** As stored, for what concerns the player rather than the device. */
export function storedForPlayer<T extends object>(name: string, defaults: T): ReturnType<typeof stored<T>> {
  return stored(own + name, defaults);
}

/** For when the browser passes to another player. */
export function forgetPlayer(): void {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(`tengen.${own}`))) {
      localStorage.removeItem(key);
      window.dispatchEvent(new StorageEvent("storage", { key })); // only other tabs are told
    }
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}
