const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  zip: "application/zip",
  mbf: "application/octet-stream",
};

// A browser may read the file well after the click, as when it asks where to put it.
const KEEP_MS = 10 * 60_000;

/** Has the browser download a file. In the pane of desktop Excel this does nothing, and says nothing. */
export function saveFile({ name, bytes }: { readonly name: string; readonly bytes: Uint8Array }): void {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
