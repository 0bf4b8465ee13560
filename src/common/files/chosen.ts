import { requireSmallFile } from "./faults";
import type { FileBytes } from "./kinds";

/** A file that a person chose, as plain data for `readFile` in the worker. */
export async function bytesOf(file: Blob & { readonly name?: string }): Promise<FileBytes> {
  requireSmallFile(file.size);
  return { name: file.name ?? "", bytes: new Uint8Array(await file.arrayBuffer()) };
}
