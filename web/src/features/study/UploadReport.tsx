import type { JSX } from "preact";
import type { Import, Listing } from "../../api/types";
import { Damaged, Findings, Skipped, Unopened } from "../../common/records/faults";
import { t } from "../../strings";
import { Callout } from "../../ui";
import type { Upload } from "./useOpening";

type Props = { upload: Upload; onRetry: (charset: string) => void };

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
      <Skipped of="study" count={skipped} reasons={reasons} />
      <Damaged of="study" faults={damaged} />
      <Findings heading={t("study.upload.duplicates", { count: duplicates })} count={duplicates}>
        {existing.map(entryItem)}
      </Findings>
    </Callout>
  );
}

/** What became of one file. */
export function UploadReport({ upload: { file, opened, error }, onRetry }: Props): JSX.Element {
  const { name } = file;
  if (opened) return <Outcome name={name} opened={opened} />;
  return <Unopened of="study" file={file} error={error} onRetry={onRetry} />;
}
