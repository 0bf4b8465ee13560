import { batchesOf, streamOf } from "../../../common/cli/input";
import { openStream } from "../../../common/files/open";
import { scanFile } from "../engine/listing";
import type { Entry } from "../engine/text/entries";
import { Scanner } from "../engine/text/scan";

/** One that was read from a picture lists its doubtful cells. */
export type FileEntry = Entry & { readonly doubtful?: number[] };

/** A file's puzzles and faults, a batch at a time. A doubtful picture is a fault, unless the caller tells of doubts. */
export async function* entriesOf(name: string, { tellsOfDoubts = false } = {}): AsyncGenerator<FileEntry[]> {
  const file = await openStream(name, streamOf(name));
  if (file.kind === "picture") {
    const { pictureEntry } = await import("./picture.js");
    return yield [await pictureEntry(file.bytes, tellsOfDoubts)];
  }
  if (file.kind !== "text") return yield scanFile(file, (entry) => entry);
  const entries: Entry[] = [];
  const scanner = new Scanner((entry) => entries.push(entry));
  for await (const lines of batchesOf(file.text)) {
    for (const line of lines) scanner.push(line);
    yield entries.splice(0);
  }
  scanner.end();
  yield entries;
}
