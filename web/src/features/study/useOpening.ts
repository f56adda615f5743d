import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Import } from "../../api/types";
import { type FileUpload, isOnItsWay } from "../../common/records/uploads";
import { useDrop } from "../../common/records/useDrop";
import { t } from "../../strings";
import { navigate, route, toast } from "../../ui";

export type Upload = FileUpload<Import> & { charset?: string };

export type Opening = {
  uploads: Upload[];
  forget: () => void;
  /** A file is held over the window. */
  dragging: boolean;
  /** The charset may be empty, to leave it to each file. Unless anyway is set, a file of problems is held back. */
  open: (files: File[], charset: string, anyway?: boolean) => Promise<void>;
  /** The charset chosen for the next files, and for those alone. */
  charset: string;
  setCharset: (charset: string) => void;
};

function isOneGame({ count, duplicates, skipped }: Import): boolean {
  return count + duplicates === 1 && skipped === 0;
}

/** Sends files to the server, those dropped anywhere on the page too. A single game goes straight to the board. */
export function useOpening(): Opening {
  const uploads = useSignal<Upload[]>([]);
  const [charset, setCharset] = useState("");

  function update(upload: Upload): void {
    uploads.value = uploads.peek().map((other) => (other.file === upload.file ? upload : other));
  }

  function forget(): void {
    uploads.value = [];
  }

  async function open(files: File[], charset: string, anyway = false): Promise<void> {
    if (files.length === 0) return;
    // Sending one file of several again leaves the others on show.
    if (uploads.peek().some(({ file }) => file === files[0])) for (const file of files) update({ file });
    else uploads.value = [...uploads.peek().filter(isOnItsWay), ...files.map((file) => ({ file }))];
    setCharset("");
    for (const file of files) {
      try {
        const opened = await api.post<Import>(
          `studies/import?charset=${charset}&problems=${anyway ? "" : "refuse"}`,
          file,
        );
        const alone = uploads.peek().length === 1 && isOneGame(opened);
        if (alone && route.peek().path.join() === "study") {
          if (opened.count === 0) toast(t("study.upload.known"));
          navigate(`#/study/${opened.studies[0]?.id}`);
          forget();
        } else {
          update({ file, opened });
        }
      } catch (error) {
        update({ file, error, charset });
      }
    }
  }

  const dragging = useDrop((files) => {
    navigate("#/study");
    void open(files, charset);
  });

  return { uploads: uploads.value, forget, dragging, open, charset, setCharset };
}
