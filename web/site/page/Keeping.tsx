// Whether the player's games are safe, and what to do about it.
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadLink } from "../../src/api/client";
import { stored } from "../../src/storage/stored";
import { t } from "../../src/strings";
import { Button, Callout, Dialog, LinkButton } from "../../src/ui";
import { writesToLose } from "../messages";
import { status } from "./application";
import { words } from "./words";

/** Safari clears a site after seven days without a visit. */
const quietMs = 7 * 24 * 3600 * 1000;

const [keeping, setKeeping] = stored("keeping", { hasWork: false, quietUntil: 0 });
const isPersistent = signal(false);
const isInstalled = matchMedia("(display-mode: standalone)").matches;

type InstallPrompt = Event & { prompt: () => Promise<unknown> };
const installPrompt = signal<InstallPrompt | null>(null);
window.addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as InstallPrompt;
});

/** Asks for persistent storage only once something is stored, since Firefox puts the question to the player. */
export function watchStorage(): void {
  let hasAsked = false;
  effect(() => {
    const { writes } = status.value;
    if (writes === writesToLose && !keeping.peek().hasWork) setKeeping({ hasWork: true });
    if (hasAsked || !(writes || keeping.peek().hasWork)) return;
    hasAsked = true;
    navigator.storage?.persist().then((granted) => {
      isPersistent.value = granted;
    }, console.warn);
  });
}

function BackUp({ onClick }: { onClick?: () => void }): JSX.Element {
  const link = downloadLink("backup");
  function save(event: Event): void {
    link.onClick?.(event);
    onClick?.();
  }
  return (
    <LinkButton {...link} onClick={save}>
      {words.backUp}
    </LinkButton>
  );
}

function Install(): JSX.Element {
  const [explaining, setExplaining] = useState(false);
  function install(): void {
    if (installPrompt.value) void installPrompt.value.prompt();
    else setExplaining(true);
    installPrompt.value = null; // each can be shown once
  }
  return (
    <>
      <Button onClick={install}>{words.install}</Button>
      {explaining && (
        <Dialog title={words.installTitle} onClose={() => setExplaining(false)}>
          <p>{words.installHow}</p>
          <p>{words.installApple}</p>
        </Dialog>
      )}
    </>
  );
}

/** For the home page. */
export function KeepingAdvice(): JSX.Element | null {
  const { storageFault } = status.value;
  const { quietUntil } = keeping.value;
  const [hasWork] = useState(keeping.value.hasWork); // it must not appear under a finger
  if (storageFault) {
    return (
      <Callout tone="warn">
        {words[storageFault]} {words.notKept}
        <div class="row offer">
          <BackUp />
        </div>
      </Callout>
    );
  }
  if (!hasWork || Date.now() < quietUntil || (isInstalled && isPersistent.value)) return null;
  const quieten = (): void => setKeeping({ quietUntil: Date.now() + quietMs });
  return (
    <Callout>
      {isPersistent.value ? words.onlyHere : words.mayBeCleared}
      <div class="row offer">
        {!isInstalled && <Install />}
        <BackUp onClick={quieten} />
        <Button kind="quiet" onClick={quieten}>
          {words.later}
        </Button>
      </div>
    </Callout>
  );
}

/** Says once, wherever the player is, that games are no longer kept. */
export function StorageWarning(): JSX.Element | null {
  const { storageFault } = status.value;
  const [isRead, setRead] = useState(false);
  if (!storageFault || isRead) return null;
  const close = (): void => setRead(true);
  const goOn = (
    <Button kind="primary" onClick={close}>
      {t("common.done")}
    </Button>
  );
  return (
    <Dialog title={words.notKeptTitle} onClose={close} actions={goOn}>
      <p>{words[storageFault]}</p>
      <p>{words.notKept}</p>
    </Dialog>
  );
}
