import { Unzlib, strFromU8 } from "fflate";
import { joinBytes } from "./decode";
import { requireSmallFile } from "./faults";

/** A step of this many bytes inflates to a megabyte at most. */
const STEP = 1024;

/** The text in zlib's `bytes`. Throws `large-file` as soon as it passes `limit` bytes. */
export function inflateText(bytes: Uint8Array, limit: number): string {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Unzlib((part) => {
    requireSmallFile((length += part.length), limit);
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += STEP)
    stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return strFromU8(joinBytes(parts));
}
