// A book carries the fingerprints of its puzzles, so that a later one can avoid them.
import * as v from "valibot";
import { PuzzleError } from "../../common/errors";
import { type WorkbookContents, readWorkbook } from "../../common/files/workbook";
import { isPdf, recordInPdf, recordInWorkbook, writeRecord } from "../record";
import type { BookContents } from "./contents";

const FORMAT = { schema: v.object({ fingerprints: v.array(v.string()) }) };

export const recordOfBook = ({ puzzles }: BookContents): string =>
  writeRecord(FORMAT, { fingerprints: puzzles.map(({ fingerprint }) => fingerprint) });

export const isBook = (workbook: WorkbookContents): boolean =>
  recordInWorkbook(FORMAT, workbook).status === "ok";

/** From a book's PDF or workbook. */
export async function fingerprintsIn(name: string, bytes: Uint8Array): Promise<string[]> {
  const record = isPdf(bytes)
    ? recordInPdf(FORMAT, bytes)
    : await readWorkbook(bytes).then(
        (workbook) => recordInWorkbook(FORMAT, workbook),
        () => undefined,
      );
  if (record?.value) return record.value.fingerprints;
  throw new PuzzleError("bad-format", `${name} has no record of its puzzles`, {
    details: { fault: "not-a-book", name },
  });
}
