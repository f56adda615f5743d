/** Offers a file that the page has made as a download. */
export function saveFile(file: Blob, name: string | undefined): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
