// The page, with what only the site has to say around it.
import "./site.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { App } from "../../src/shell/App";
import { Button, Callout, Confirm, Icon, Progress, route } from "../../src/ui";
import { status } from "./application";
import { KeepingAdvice, StorageWarning } from "./Keeping";
import { hasNewVersion, isReadyOffline } from "./offline";
import { otherTabHasUnsaved, takeOver } from "./tab";
import { words } from "./words";

const reload = (): void => location.reload();

type ObstacleProps = { title: string; text: string; children?: ComponentChildren };

/** Stands in for the whole page. */
export function Obstacle({ title, text, children }: ObstacleProps): JSX.Element {
  return (
    <main class="page problem">
      <img src="icon.svg" alt="" width="56" height="56" />
      <h1>{title}</h1>
      <p class="muted">{text}</p>
      {children}
    </main>
  );
}

export function OtherTab(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const press = async (): Promise<void> => ((await otherTabHasUnsaved()) ? setAsking(true) : takeOver());
  return (
    <Obstacle title={words.otherTab} text={words.otherTabText}>
      <Button kind="primary" large onClick={press}>
        {words.useHere}
      </Button>
      {asking && (
        <Confirm
          title={words.unsavedTitle}
          text={words.unsaved}
          action={words.loseUnsaved}
          onConfirm={takeOver}
          onClose={() => setAsking(false)}
        />
      )}
    </Obstacle>
  );
}

/** It lies over the page, so that nothing moves when it goes. */
function DownloadBar(): JSX.Element | null {
  const { download } = status.value;
  if (!download) return null;
  const { part, done, total, trouble } = download;
  return (
    <aside class="site-download no-print" aria-label={words[part]}>
      <Progress value={done} max={total} label={words[part]} />
      <p>
        <span role="status">{words[trouble ?? part]}</span>{" "}
        {trouble === "gone" ? (
          <button type="button" class="inline-button" onClick={reload}>
            {words.reload}
          </button>
        ) : (
          `${Math.floor((100 * done) / total)}%`
        )}
      </p>
    </aside>
  );
}

function Notices(): JSX.Element {
  return (
    <div class="site-notices no-print">
      {/* Loading again would lose what is only in memory. */}
      {hasNewVersion.value && (status.value.storageFault ?? "newer") === "newer" && (
        <Callout>
          {words.newVersion}{" "}
          <button type="button" class="inline-button" onClick={reload}>
            {words.update}
          </button>
        </Callout>
      )}
      <KeepingAdvice />
    </div>
  );
}

function Footer(): JSX.Element {
  return (
    <div class="site-footer muted small no-print">
      {isReadyOffline.value && (
        <p>
          <Icon name="check" /> {words.readyOffline}
        </p>
      )}
      <p>
        {words.sheet}{" "}
        <a href="atari-go-a4.pdf" download>
          A4
        </a>{" "}
        ·{" "}
        <a href="atari-go-letter.pdf" download>
          Letter
        </a>
      </p>
      <p>
        <a href="bot/">{words.writeBot}</a>
      </p>
      <p>{words.needsServer}</p>
    </div>
  );
}

export function Site(): JSX.Element {
  const { hasCrashed, isLockedOut } = status.value;
  if (isLockedOut) return <Obstacle title={words.otherTab} text={words.closeOtherTab} />;
  if (hasCrashed) {
    return (
      <Obstacle title={words.crashed} text={words.crashedText}>
        <Button kind="primary" onClick={reload}>
          {words.reload}
        </Button>
      </Obstacle>
    );
  }
  const isHome = route.value.path.length === 0;
  return (
    <>
      <App above={isHome && <Notices />} below={isHome && <Footer />} />
      <DownloadBar />
      <StorageWarning />
    </>
  );
}
