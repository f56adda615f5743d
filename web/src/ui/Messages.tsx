import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { errorText } from "../api/client";

const toastMs = 5000;
const keptAnnouncements = 6;

type Message = { id: number; text: string; isRefusal?: boolean };

const announcements = signal<Message[]>([]);
const shownToast = signal<Message | null>(null);
let nextId = 0;
let toastTimer: number | undefined;

/** Tells a screen reader. Messages queue, so a quick reply does not cut off the move before it. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(1 - keptAnnouncements), { id: nextId++, text }];
}

function show(message: Message): void {
  shownToast.value = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    shownToast.value = null;
  }, toastMs);
}

/** Shows and announces a passing message, without moving anything. */
export function toast(text: string): void {
  show({ id: nextId++, text });
}

/** Says why something was not done. It goes as soon as the player does something else, lest it seem to be about that. */
export function toastRefusal(text: string): void {
  show({ id: nextId++, text, isRefusal: true });
}

export function toastError(error: unknown): void {
  toastRefusal(errorText(error));
}

function dropRefusal(): void {
  if (shownToast.peek()?.isRefusal) shownToast.value = null;
}

// On the document, these come after the guard against doubled keys and before the handler that may refuse anew.
document.addEventListener("keydown", dropRefusal, true);
document.addEventListener(
  "click",
  ({ target }) => (target as Element).matches(".tap-shield") || dropRefusal(),
  true,
);
window.addEventListener("hashchange", dropRefusal);

/** The live regions behind announce and toast. The shell renders it once. */
export function Messages(): JSX.Element {
  const current = shownToast.value;
  return (
    <>
      <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <div role="alert">
        {current && (
          // As a popover it shows above an open dialog too.
          <p key={current.id} class="toast" popover="manual" ref={showPopover}>
            {current.text}
          </p>
        )}
      </div>
    </>
  );
}

export function showPopover(element: HTMLElement | null): void {
  element?.showPopover();
}
