// SQLite in the browser, as internal/store's driver calls it.
import type { Database as Connection, SAHPoolUtil, Sqlite3Static, SqlValue } from "@sqlite.org/sqlite-wasm";
import type { Status, StorageFault } from "../messages";

type Failure = { code: number; message: string };

export class Database {
  private connection: Connection;
  private isKept = false;

  /** Without a pool of files, or with the name "", the database is in memory. */
  constructor(
    private readonly sqlite: Sqlite3Static,
    name: string,
    pool?: SAHPoolUtil,
    private readonly report?: (status: Status) => void,
  ) {
    this.connection = (pool && name && this.openFile(pool, name)) || new sqlite.oo1.DB();
    this.connection.exec("PRAGMA foreign_keys = 1");
  }

  private openFile(pool: SAHPoolUtil, name: string): Connection | undefined {
    try {
      const file = new pool.OpfsSAHPoolDb(`/${name}`);
      // A log needs shared memory, unless one connection has the file to itself.
      file.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
      // The worker ends without closing the file, so every start reads the whole log. Keep it short.
      file.exec("PRAGMA wal_autocheckpoint = 32");
      this.isKept = true;
      return file;
    } catch (error) {
      console.warn(error);
      this.report?.({ storageFault: this.faultOf(error) });
      return undefined;
    }
  }

  private faultOf(error: unknown): StorageFault {
    const { capi } = this.sqlite;
    switch (this.codeOf(error) & 0xff) {
      case capi.SQLITE_NOTADB:
      case capi.SQLITE_CORRUPT:
        return "damaged";
      case capi.SQLITE_FULL:
      case capi.SQLITE_IOERR: // how this file system reports a write over the quota
        return "full";
      default:
        return "refused";
    }
  }

  private codeOf(error: unknown): number {
    return (error as { resultCode?: number }).resultCode ?? this.sqlite.capi.SQLITE_ERROR;
  }

  /** Go can catch no exception and read no BigInt, so a failure is returned, and a BigInt is text. */
  run(sql: string, bind: SqlValue[]): SqlValue[][] | Failure {
    try {
      return this.connection
        .exec({ sql, bind: bind.length > 0 ? bind : undefined, rowMode: "array", returnValue: "resultRows" })
        .map((row) => row.map((value) => (typeof value === "bigint" ? String(value) : value)));
    } catch (error) {
      return { code: this.codeOf(error), message: String(error) };
    }
  }

  /** Goes on with a copy in memory. The file stays as its last commit left it. */
  moveToMemory(): boolean {
    if (!this.isKept) return false;
    this.isKept = false;
    const shared = "file:/copy?vfs=memdb";
    const copy = new this.sqlite.oo1.DB(shared);
    if ("code" in this.run("VACUUM INTO ?", [shared])) return false;
    this.connection = copy;
    this.connection.exec("PRAGMA foreign_keys = 1");
    this.report?.({ storageFault: "full" });
    return true;
  }

  /** Calls back at every commit from now on. */
  onCommit(callback: () => void): void {
    const hook = (): number => {
      callback();
      return 0;
    };
    this.sqlite.capi.sqlite3_commit_hook(this.connection, hook, 0);
  }

  close(): void {
    this.connection.close();
  }
}
