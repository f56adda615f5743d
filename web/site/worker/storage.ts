import type { SAHPoolUtil, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Status } from "../messages";
import { Database } from "./database";

const retryMs = 100;
/** A tab that has been closed or taken over lets go of its files within this time. */
const patienceMs = 5000;

type Report = (status: Status) => void;
type Loader = (options: {
  instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
}) => Promise<Sqlite3Static>;

/** Returns the function by which internal/store opens its database. */
export async function prepareStorage(
  script: Response,
  wasm: Response,
  report: Report,
): Promise<(name: string) => Database> {
  // The other file systems need headers that a plain host does not send.
  const vfs = { kvvfs: true, opfs: true, "opfs-vfs": true, "opfs-wl": true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs }, error: console.warn } });
  const [{ default: loadSqlite }, module] = await Promise.all([
    script.blob().then((text): Promise<{ default: Loader }> => import(URL.createObjectURL(text))),
    WebAssembly.compileStreaming(wasm),
  ]);
  const sqlite = await loadSqlite({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
  });
  const pool = await openPool(sqlite, report);
  return (name) => new Database(sqlite, name, pool, report);
}

async function openPool(sqlite: Sqlite3Static, report: Report): Promise<SAHPoolUtil | undefined> {
  // Without preserveOnInitFailure, finding the files in use would delete them.
  const options = { name: "tengen", preserveOnInitFailure: true, forceReinitIfPreviouslyFailed: true };
  for (let waited = 0; ; waited += retryMs) {
    try {
      const pool = await sqlite.installOpfsSAHPoolVfs(options);
      report({ isLockedOut: false });
      return pool;
    } catch (error) {
      const { name } = error as Error;
      // Safari has the second name for a file in use.
      if (name !== "NoModificationAllowedError" && name !== "InvalidStateError") {
        report({ storageFault: name === "QuotaExceededError" ? "full" : "refused" });
        return undefined;
      }
    }
    if (waited === patienceMs) report({ isLockedOut: true });
    await new Promise((resolve) => setTimeout(resolve, waited < patienceMs ? retryMs : 10 * retryMs));
  }
}
