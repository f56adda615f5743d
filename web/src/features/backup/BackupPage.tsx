import "./backup.css";
import type { JSX, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { ApiError, api, downloadLink, errorText } from "../../api/client";
import type { Restored } from "../../api/types";
import { t } from "../../strings";
import { Button, Callout, LinkButton, Spinner, useTitle } from "../../ui";

/** A file, and how it went. With neither restored nor error, it is on its way. */
type Attempt = { name: string; restored?: Restored; error?: unknown };

function gainsOf({ added, updated, sets, classes, progress }: Restored): string[] {
  return [
    added > 0 && t("backup.added", { count: added }),
    updated > 0 && t("backup.updated", { count: updated }),
    sets > 0 && t("sets.restored", { count: sets }),
    classes > 0 && t("backup.classes", { count: classes }),
    progress && t("backup.progress"),
  ].filter((gain) => gain !== false);
}

function Report({ name, restored, error }: Attempt): JSX.Element {
  if (error) {
    // The usual words for a large file are about records, which can be split.
    const oversized = error instanceof ApiError && error.code === "file_too_large";
    const cause = oversized ? t("backup.oversized", { limit: Number(error.params.limit) }) : errorText(error);
    return (
      <Callout tone="warn">
        <b>{t("backup.failed", { name })}</b>
        <p>{cause}</p>
      </Callout>
    );
  }
  if (!restored) {
    return (
      <p>
        <Spinner /> {t("backup.busy", { name })}
      </p>
    );
  }
  const gains = gainsOf(restored);
  const leftOut = restored.classesLeftOut > 0 && t("backup.classesLeftOut");
  if (gains.length === 0) return <Callout>{leftOut || t("backup.nothing", { name })}</Callout>;
  return (
    <Callout tone="good">
      <b>{t("backup.done", { name })}</b>
      {gains.map((gain) => (
        <p key={gain}>{gain}</p>
      ))}
      {leftOut && <p>{leftOut}</p>}
      <a href="#/">{t("common.home")}</a>
    </Callout>
  );
}

function RestoreCard(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<Attempt>();
  const busy = attempt !== undefined && !attempt.restored && !attempt.error;

  function onPick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (!file) return;
    const { name } = file;
    setAttempt({ name });
    api.post<Restored>("backup/restore", file).then(
      (restored) => setAttempt({ name, restored }),
      (error: unknown) => setAttempt({ name, error }),
    );
  }

  return (
    <section class="card stack">
      <p>{t("backup.restore.text")}</p>
      {/* It names no file types, since a phone greys out those that it does not know. */}
      <input ref={picker} type="file" hidden onChange={onPick} />
      <Button icon="open" disabled={busy} onClick={() => picker.current?.click()}>
        {t("backup.restore")}
      </Button>
      <div role="status">{attempt && <Report {...attempt} />}</div>
    </section>
  );
}

export function BackupPage(): JSX.Element {
  useTitle(t("backup.title"));
  return (
    <div class="page backup stack">
      <h1>{t("backup.title")}</h1>
      <section class="card stack">
        <p>{t("backup.save.text")}</p>
        <LinkButton kind="primary" icon="download" {...downloadLink("backup")}>
          {t("backup.save")}
        </LinkButton>
      </section>
      <RestoreCard />
    </div>
  );
}
