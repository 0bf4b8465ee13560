// What a file is, by its first bytes. Names lie, so one counts only where the bytes say nothing.
import { filetypeextension } from "magic-bytes.js";
import { unreadKind } from "./faults";

export interface FileBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A "workbook" is anything in one of Office's containers: `readWorkbook` looks inside. */
export type FileKind = "text" | "workbook" | "picture";

/** So many bytes are enough to tell the kind. */
export const HEAD_LENGTH = 512;

const PICTURES = ["png", "jpg", "jpeg", "webp", "gif", "bmp", "heic", "heif", "avif", "tif", "tiff"];
const REPLAY = /\.(avf|rmv|evf|mvf)$/i;
const TAB = 9;

/** Throws `unread-kind` for all other files. */
export function fileKindOf({ name, bytes }: FileBytes): FileKind {
  const head = bytes.subarray(0, HEAD_LENGTH);
  const types = filetypeextension(head);
  if (types.includes("xlsx") || types.includes("xls")) return "workbook";
  if (types.includes("pdf")) throw unreadKind("pdf");
  if (types.includes("rtf")) throw unreadKind("other", "rtf");
  // A title can begin with a magic number, such as "BM". The type "txt" is a byte order mark.
  if (types.includes("txt") || head.every((byte) => byte >= TAB)) return "text";
  if (types.some((type) => PICTURES.includes(type))) return "picture";
  const replay = REPLAY.exec(name)?.[1] ?? (String.fromCharCode(...head).startsWith("*rmv") && "rmv");
  if (replay) throw unreadKind("replay", replay.toLowerCase());
  throw types.length > 0 ? unreadKind("other", types[0]) : unreadKind("binary");
}
