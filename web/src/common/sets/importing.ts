// Opening files as problem sets, which can begin on the study board and ends on the list of sets.
import { signal } from "@preact/signals";
import { ApiError, api } from "../../api/client";
import type { SetImport } from "../../api/types";
import { t } from "../../strings";
import { navigate, route, toast } from "../../ui";
import { type FileUpload, isOnItsWay } from "../records/uploads";
import { zip } from "./zip";

export type SetUpload = FileUpload<SetImport>;

/** The megabytes that a file may have. More are refused here, before they are read to be packed. */
const limit = 50;

export const setUploads = signal<SetUpload[]>([]);

/** What the files' names begin with, less any numbering: "tesuji" of "tesuji-01.sgf" and "tesuji-02.sgf". */
function commonName(files: File[]): string {
  const names = files.map(({ name }) => name).filter((name) => /\.sgf$/i.test(name));
  let name = names[0]?.slice(0, -".sgf".length) ?? "";
  for (const other of names) while (!other.startsWith(name)) name = name.slice(0, -1);
  return name.replace(/[\s\d_.(-]+$/, "") || t("sets.untitled");
}

function update(upload: SetUpload, file = upload.file): void {
  setUploads.value = setUploads.peek().map((other) => (other.file === file ? upload : other));
}

/** Sends a file of those on show. If it is the only one and there is nothing to tell, its set opens. */
export async function sendSet(file: File, charset: string): Promise<void> {
  update({ file });
  try {
    const query = new URLSearchParams({ name: file.name, charset });
    const opened = await api.post<SetImport>(`sets/import?${query}`, file);
    update({ file, opened });
    const plain = opened.skipped + opened.damaged.length + opened.duplicates === 0;
    if (plain && setUploads.peek().length === 1 && route.peek().path.join() === "problems") {
      if (opened.existed) toast(t("sets.upload.known", { name: opened.set.name }));
      setUploads.value = [];
      navigate(`#/problems/${opened.set.id}${opened.set.total === 1 ? "/1" : ""}`);
    }
  } catch (error) {
    update({ file, error });
  }
}

/** Makes a set of each archive, and one of all the other files together. */
export async function importSets(files: File[], charset: string): Promise<void> {
  if (files.length === 0) return;
  const archives = files.filter(({ name }) => /\.zip$/i.test(name));
  const loose = files.filter((file) => !archives.includes(file));
  const together = loose.length > 1 ? new File([], `${commonName(loose)}.zip`) : loose[0];
  const added = [...archives, ...(together ? [together] : [])].map((file) => ({ file }));
  setUploads.value = [...setUploads.peek().filter(isOnItsWay), ...added];
  navigate("#/problems");
  for (const file of archives) await sendSet(file, charset);
  if (!together) return;
  try {
    if (loose.reduce((sum, { size }) => sum + size, 0) > limit * 2 ** 20)
      throw new ApiError("file_too_large", "", { limit });
    const file = loose.length > 1 ? await zip(loose, together.name) : together;
    update({ file }, together);
    await sendSet(file, charset);
  } catch (error) {
    update({ file: together, error });
  }
}
