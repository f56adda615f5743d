import type { JSX } from "preact";
import { deleteGames } from "../../common/library/deletions";
import { t } from "../../strings";
import { Button, Callout, Spinner, toastError } from "../../ui";
import { UploadReport } from "./UploadReport";
import type { Opening, Upload } from "./useOpening";

/** More files than this are summed up, and only those with a fault are told of one by one. */
const fewFiles = 5;

function hasFault({ opened, error }: Upload): boolean {
  return opened ? opened.skipped + opened.damaged.length > 0 : error !== undefined;
}

function Total({ uploads }: { uploads: Upload[] }): JSX.Element {
  const busy = uploads.findIndex(({ opened, error }) => !opened && !error);
  if (busy >= 0) {
    return (
      <p class="row muted" aria-live="off">
        <Spinner /> {t("library.import.busy", { number: busy + 1, total: uploads.length })}
      </p>
    );
  }
  const count = uploads.reduce((sum, { opened }) => sum + (opened?.count ?? 0), 0);
  return (
    <Callout tone={count > 0 ? "good" : "info"}>
      {t("library.import.files", { count, files: uploads.length })}
    </Callout>
  );
}

/** What became of the files last opened, and the way to undo that. */
export function Uploads({ opening: { uploads, open, forget } }: { opening: Opening }): JSX.Element {
  const many = uploads.length > fewFiles;
  const batches = uploads.flatMap(({ opened }) => opened?.batch ?? []);
  const isOver = uploads.every(({ opened, error }) => opened || error);
  return (
    <div class="stack study-uploads" role="status">
      {many && <Total uploads={uploads} />}
      {uploads.map(
        (upload, index) =>
          (!many || hasFault(upload)) && (
            <UploadReport key={index} upload={upload} onRetry={(charset) => open([upload.file], charset)} />
          ),
      )}
      {isOver && batches.length > 0 && (
        <div>
          <Button icon="undo" onClick={() => deleteGames({ batches }, false).then(forget, toastError)}>
            {t("library.import.undo")}
          </Button>
        </div>
      )}
    </div>
  );
}
