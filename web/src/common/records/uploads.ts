/** A file, and how it went. */
export type FileUpload<Opened> = { file: File; opened?: Opened; error?: unknown };

/** Such a file stays on show when others are chosen, or what went wrong with it would never be told. */
export function isOnItsWay({ opened, error }: FileUpload<unknown>): boolean {
  return !opened && !error;
}
