// What the page and the application's worker say to each other.

/** A call, or the start of a stream. A message with the id alone cancels it. */
export type ToWorker = {
  id: number;
  request?: { method: string; path: string; language: string; body?: Uint8Array; isStream: boolean };
};

export type Reply = { status: number; contentType: string; fileName: string; body: Uint8Array<ArrayBuffer> };

/** A stream is any number of events, and then a reply. */
export type Answer = { reply: Reply } | { event: "message" | "deleted"; data: string };

export type FromWorker = ({ id: number } & Answer) | { status: Status };

/** Why games are not being kept. */
export type StorageFault = "refused" | "full" | "damaged" | "newer";

/** Broken is tried again. Gone means that the host now has another version. */
export type Trouble = "broken" | "gone";

export type Download = { part: "application" | "network"; done: number; total: number; trouble?: Trouble };

/** A few moves, or a few steps of a lesson. */
export const writesToLose = 5;

/** A message gives the fields that have changed. */
export type Status = {
  download?: Download;
  /** The large files are all in the browser's cache. */
  isCached?: boolean;
  /** Another tab has not yet let go of the database. */
  isLockedOut?: boolean;
  storageFault?: StorageFault;
  /** How many things the player has done that were stored, until there are enough to lose. */
  writes?: number;
  hasCrashed?: boolean;
};
