import { unreadKind } from "../../common/files/faults";
import type { FileBytes } from "../../common/files/kinds";
import { readFile } from "../../common/files/open";
import { textsOf } from "../../common/files/workbook";
import { pupilsIn, pupilsInText } from "./list";
import type { Pupil } from "./settings";

/** A workbook's list is on the first of its sheets that shows anything. */
export async function pupilsInFile(file: FileBytes): Promise<Pupil[]> {
  const contents = await readFile(file);
  if (contents.kind === "picture") throw unreadKind("picture");
  if (contents.kind === "text") return pupilsInText(contents.text);
  const sheet = contents.workbook.sheets.find(
    ({ hidden, rows }) => !hidden && rows.some((row) => row.some((cell) => cell !== null)),
  );
  return pupilsIn(sheet ? textsOf(sheet) : []);
}
