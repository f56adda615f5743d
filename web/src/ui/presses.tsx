// A double tap, a double click and a doubled or held Enter each count as one press, on every screen.
// The second half would otherwise land on whatever the first had put in its place.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { showPopover } from "./Messages";

/** The usual systems' limit for a double click. */
const doubleTapMs = 500;
/** Keys are quicker, and Enter for an answer is soon followed, on purpose, by Enter for Next. */
const doubleKeyMs = 300;
/** How many pixels the second tap may stray, and at most what share of a control, so that its neighbours stay free. */
const stray = { finger: 28, mouse: 10, share: 0.6 };

const tappable = "a, button, summary, [type=radio], [role=gridcell]";
const pressedBy: Record<string, string> = {
  Enter: "a, button, summary, input, [role=gridcell]",
  " ": "button, summary, [role=gridcell]",
};

type Disc = { x: number; y: number; radius: number };

const shielded = signal<Disc | null>(null);
let shieldTimer: number | undefined;
let byMouse = false;
let lastKey: KeyboardEvent | null = null;

/** For the handler of a press that is meant to be repeated quickly, such as a step through the moves. */
export function allowRepeat(): void {
  shielded.value = null;
  lastKey = null;
}

function shield(disc: Disc, ms: number): void {
  shielded.value = disc;
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => {
    shielded.value = null;
  }, ms);
}

function onPointerDown({ pointerType }: PointerEvent): void {
  byMouse = pointerType === "mouse";
  lastKey = null;
}

function onClick({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  // A dialog is itself the target when its backdrop is tapped. A click made by a key has no detail.
  const control = target instanceof HTMLDialogElement ? target : (target as Element).closest(tappable);
  if (!control || detail === 0) return;
  const { width, height } = control.getBoundingClientRect();
  const radius = Math.min(byMouse ? stray.mouse : stray.finger, stray.share * Math.min(width, height));
  shield({ x, y, radius }, doubleTapMs);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === lastKey?.key && (event.repeat || event.timeStamp - lastKey.timeStamp < doubleKeyMs)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const controls = pressedBy[event.key];
  lastKey = controls && !event.isComposing && (event.target as Element).matches(controls) ? event : null;
}

window.addEventListener("pointerdown", onPointerDown, true);
window.addEventListener("click", onClick, true);
window.addEventListener("keydown", onKeyDown, true);

// The first tap may have reloaded the page, as choosing a language does. The clock started then.
const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (load?.type === "reload")
  shield({ x: 0, y: 0, radius: innerWidth + innerHeight }, doubleTapMs - performance.now());

function absorb(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * An unseen disc that covers the spot just tapped. Unlike a cancelled click, it also keeps the second tap from
 * moving the focus, a slider or a menu. The shell renders one, and so does each dialog, which makes that one inert.
 */
export function TapShield(): JSX.Element | null {
  if (!shielded.value) return null;
  const { x, y, radius } = shielded.value;
  return (
    <div
      class="tap-shield"
      popover="manual"
      ref={showPopover}
      aria-hidden="true"
      style={{ left: `${x}px`, top: `${y}px`, padding: `${radius}px` }}
      onMouseDown={absorb}
      // Without a listener of its own, a phone would give the tap to the nearest control.
      onClick={absorb}
    />
  );
}
