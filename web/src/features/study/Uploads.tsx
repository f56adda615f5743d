import type { JSX } from "preact";
import { hasCode } from "../../api/client";
import { deleteGames } from "../../common/library/deletions";
import { importSets } from "../../common/sets/importing";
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

function isProblems({ error }: Upload): boolean {
  return hasCode(error, "looks_like_problems");
}

/** Asks before a study gives the answers away. */
function ProblemsOffer({ held, open }: { held: Upload[]; open: Opening["open"] }): JSX.Element {
  const files = held.map(({ file }) => file);
  const charset = held[0]?.charset ?? "";
  return (
    <Callout icon="target">
      <p>{t("sets.offer", { count: files.length })}</p>
      <div class="row offer">
        <Button kind="primary" onClick={() => importSets(files, charset)}>
          {t("sets.offer.solve")}
        </Button>
        <Button onClick={() => open(files, charset, true)}>{t("sets.offer.study")}</Button>
      </div>
    </Callout>
  );
}

/** What became of the files last opened, and the way to undo that. */
export function Uploads({ opening: { uploads: all, open, forget } }: { opening: Opening }): JSX.Element {
  const held = all.filter(isProblems);
  const uploads = all.filter((upload) => !isProblems(upload));
  const many = uploads.length > fewFiles;
  const batches = uploads.flatMap(({ opened }) => opened?.batch ?? []);
  const isOver = uploads.every(({ opened, error }) => opened || error);
  return (
    <div class="stack study-uploads" role="status">
      {isOver && held.length > 0 && <ProblemsOffer held={held} open={open} />}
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
