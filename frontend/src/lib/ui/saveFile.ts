/** A large download gives way to players, and so can take minutes. */
export const DOWNLOAD_MS = 3600_000;

/** Downloads what was fetched. A plain link could neither say who is asking nor show a refusal. */
export function saveFile(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
