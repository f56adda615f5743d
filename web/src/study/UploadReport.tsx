import type { JSX } from "preact";
import { ApiError, errorText, hasCode } from "../api/client";
import { t } from "../strings";
import { Callout, Spinner } from "../ui";
import { CharsetReadings } from "./charsets";
import type { Upload } from "./useOpening";
import { faultText } from "./words";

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
        {hasCode(error, "charset") && <CharsetReadings file={file} onChoose={onRetry} />}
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
