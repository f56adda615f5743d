// The static site's page: the binary's own, over the application in a worker. docs/internals/site.md is the map.
import "../../src/styles/tokens.css";
import "../../src/styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { setTransport } from "../../src/api/transport";
import { woodTexture } from "../../src/board";
import { reword, t } from "../../src/strings";
import { toast } from "../../src/ui";
import { inWorker, startApplication, status, stopApplication } from "./application";
import { watchStorage } from "./Keeping";
import { adoptNewVersion, prepareOffline } from "./offline";
import { Obstacle, OtherTab, Site } from "./Site";
import { claimTab, guardUnsaved, resumeIfAlone } from "./tab";
import { words } from "./words";

const owning = new AbortController();

/** Does something once, when the status first meets a condition. */
function once(condition: () => unknown, action: () => void): void {
  const stop = effect(() => {
    if (!condition()) return;
    stop();
    action();
  });
}

function standAside(): void {
  owning.abort();
  stopApplication();
  document.addEventListener("visibilitychange", resumeIfAlone);
  render(<OtherTab />, document.body);
}

function start(): void {
  reword({
    "new.level.5": `${t("new.level.5")} ${words.slowDevice}`,
    "error.storage": words.full,
    "error.damaged": words.damaged,
    "error.internal": t("error.unexpected"),
  });
  setTransport(inWorker);
  // The console's way to the application, as api/v1 is a server's.
  Object.assign(globalThis, { tengen: inWorker });
  startApplication();
  watchStorage();
  once(
    () => status.value.isCached,
    () => prepareOffline(() => toast(words.readyOffline)),
  );
  once(
    () => status.value.storageFault && status.value.writes,
    () => guardUnsaved(owning.signal),
  );
  // A page that the browser keeps for its Back button must not keep the database.
  window.addEventListener("pagehide", stopApplication);
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
  render(<Site />, document.body);
  // By its first word the worker needs nothing more of this thread, and the first board is still to come.
  once(() => "download" in status.value, woodTexture);
}

if (!isSecureContext)
  render(<Obstacle title={words.needsHttps} text={words.needsHttpsText} />, document.body);
else if (!(await claimTab(standAside))) standAside();
else if (await adoptNewVersion()) location.reload();
else start();
