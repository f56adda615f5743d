import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText, hasCode } from "../api/client";
import { t } from "../strings";
import { Button, Callout, Field, Spinner } from "../ui";
import type { Upload } from "./useOpening";
import { faultText } from "./words";

const charsets = [
  "gb18030",
  "big5",
  "shift_jis",
  "euc-jp",
  "euc-kr",
  "windows-1252",
  "windows-1251",
  "utf-8",
] as const;

/** So much of a file is searched for words to show in the chosen charset. */
const sampledBytes = 1 << 16;
const sampleLength = 80;

type MenuProps = { value: string; optional?: boolean; onChange: (charset: string) => void };

export function CharsetMenu({ value, optional, onChange }: MenuProps): JSX.Element {
  return (
    <Field label={t("study.charset")}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {optional && <option value="">{t("study.charset.declared")}</option>}
        {charsets.map((name) => (
          <option key={name} value={name}>
            {t(`study.charset.${name}`)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The file's first words beyond ASCII, by which a player can tell the right charset. */
function useSample(file: File, charset: string): string {
  const [bytes, setBytes] = useState<ArrayBuffer>();
  useEffect(
    () =>
      void file
        .slice(0, sampledBytes)
        .arrayBuffer()
        .then(setBytes, () => {}),
    [file],
  );
  const words =
    new TextDecoder(charset).decode(bytes).match(/[A-Za-z]{0,20}\P{ASCII}+[A-Za-z]{0,20}/gu) ?? [];
  return words.join(" ").slice(0, sampleLength);
}

function CharsetRemedy({ file, onRetry }: { file: File; onRetry: (charset: string) => void }): JSX.Element {
  const [charset, setCharset] = useState<string>(charsets[0]);
  const sample = useSample(file, charset);
  return (
    <div class="card stack">
      <CharsetMenu value={charset} onChange={setCharset} />
      {sample && (
        <p class="small" aria-live="polite">
          <span class="muted">{t("study.charset.sample")}</span> <b>{sample}</b>
        </p>
      )}
      <Button kind="primary" onClick={() => onRetry(charset)}>
        {t("study.charset.retry")}
      </Button>
    </div>
  );
}

type Props = { upload: Upload; onRetry: (charset: string) => void };

/** What became of one file. */
export function UploadReport({ upload: { file, opened, error }, onRetry }: Props): JSX.Element {
  const { name } = file;
  if (error) {
    return (
      <>
        <Callout tone="bad">
          <b>{t("study.upload.failed", { name })}</b>{" "}
          {(error instanceof ApiError && faultText(error)) || errorText(error)}
        </Callout>
        {hasCode(error, "charset") && <CharsetRemedy file={file} onRetry={onRetry} />}
      </>
    );
  }
  if (!opened) {
    return (
      <p class="row muted">
        <Spinner /> {t("study.upload.busy", { name })}
      </p>
    );
  }
  const { count, studies, skipped, reasons } = opened;
  return (
    <Callout tone={skipped > 0 ? "warn" : "good"}>
      {t("study.upload.done", { name, count })}{" "}
      <a href={`#/study/${studies[0]?.id}`}>{t("study.upload.show", { count })}</a>
      {skipped > 0 && (
        <>
          <p>{t("study.upload.skipped", { count: skipped })}</p>
          <ul class="study-faults">
            {reasons.map((reason, index) => (
              <li key={index}>{faultText(reason)}</li>
            ))}
          </ul>
          {reasons.at(-1)?.code === "syntax" && <p>{t("study.upload.stopped")}</p>}
        </>
      )}
    </Callout>
  );
}
