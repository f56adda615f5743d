import type { JSX } from "preact";
import { ApiError, errorText, hasCode } from "../../api/client";
import type { Fault, Import, Listing } from "../../api/types";
import { t } from "../../strings";
import { Callout, Spinner } from "../../ui";
import { CharsetReadings } from "./charsets";
import type { Upload } from "./useOpening";
import { faultText, gameFaultText } from "./words";

type Props = { upload: Upload; onRetry: (charset: string) => void };

/** A list that may be long. Of count things it has the first. */
function Findings({
  heading,
  count,
  children,
}: {
  heading: string;
  count: number;
  children: JSX.Element[];
}): JSX.Element | null {
  if (count === 0) return null;
  const more = count - children.length;
  return (
    <>
      <p>{heading}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul class="study-faults study-findings" tabIndex={0} aria-label={heading}>
        {children}
        {more > 0 && children.length > 0 && <li>{t("study.upload.more", { count: more })}</li>}
      </ul>
    </>
  );
}

function faultItems(faults: Fault[]): JSX.Element[] {
  return faults.map((fault, index) => <li key={index}>{gameFaultText(fault)}</li>);
}

function Skipped({ count, reasons }: { count: number; reasons: Fault[] }): JSX.Element {
  return (
    <Findings heading={t("study.upload.skipped", { count })} count={count}>
      {faultItems(reasons)}
    </Findings>
  );
}

function entryItem({ id, kind, title, updated }: Listing): JSX.Element {
  const when = new Date(updated).toLocaleDateString(document.documentElement.lang);
  return (
    <li key={id}>
      <a href={`#/${kind}/${id}`}>{title || t("study.upload.untitled", { when })}</a>
    </li>
  );
}

function Outcome({ name, opened }: { name: string; opened: Import }): JSX.Element {
  const { count, studies, duplicates, existing, skipped, reasons, damaged } = opened;
  const firstNew = studies.find(({ id }) => !existing.some((entry) => entry.id === id));
  const tone = count > 0 ? "good" : "info";
  return (
    <Callout tone={skipped + damaged.length > 0 ? "warn" : tone}>
      {count > 0 ? t("study.upload.done", { name, count }) : t("study.upload.nothing", { name })}{" "}
      {firstNew && <a href={`#/study/${firstNew.id}`}>{t("study.upload.show", { count })}</a>}
      <Skipped count={skipped} reasons={reasons} />
      <Findings heading={t("study.upload.damaged", { count: damaged.length })} count={damaged.length}>
        {faultItems(damaged)}
      </Findings>
      <Findings heading={t("study.upload.duplicates", { count: duplicates })} count={duplicates}>
        {existing.map(entryItem)}
      </Findings>
    </Callout>
  );
}

function Refusal({ name, error }: { name: string; error: unknown }): JSX.Element {
  const refusal = error instanceof ApiError ? error : undefined;
  return (
    <Callout tone="bad">
      <b>{t("study.upload.failed", { name })}</b>{" "}
      {refusal?.reasons ? (
        <Skipped count={Number(refusal.params.skipped)} reasons={refusal.reasons} />
      ) : (
        (refusal && faultText(refusal)) || errorText(error)
      )}
    </Callout>
  );
}

/** What became of one file. */
export function UploadReport({ upload: { file, opened, error }, onRetry }: Props): JSX.Element {
  const { name } = file;
  if (opened) return <Outcome name={name} opened={opened} />;
  if (!error) {
    return (
      <p class="row muted">
        <Spinner /> {t("study.upload.busy", { name })}
      </p>
    );
  }
  return (
    <>
      <Refusal name={name} error={error} />
      {hasCode(error, "charset") && <CharsetReadings file={file} onChoose={onRetry} />}
    </>
  );
}
