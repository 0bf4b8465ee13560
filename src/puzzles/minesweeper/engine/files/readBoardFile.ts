import { unreadKind } from "../../../../common/files/faults";
import type { FileBytes } from "../../../../common/files/kinds";
import { readFile } from "../../../../common/files/open";
import { textsOf } from "../../../../common/files/workbook";
import { isLikeMbf, isWholeMbf } from "./mbf";
import { readBoard } from "./readBoard";

/** As `readBoard`, from a file of any kind. A workbook's board is on its first sheet that has cells. */
export async function readBoardFile({ name, bytes }: FileBytes): Promise<string[]> {
  // MBF has no magic number. Its count of mines begins with a byte that no text has.
  if (isWholeMbf(bytes) || (isLikeMbf(bytes) && bytes[2] < 9 && !/\.(avf|evf|mvf|rmv)$/i.test(name)))
    return readBoard(bytes);
  const file = await readFile({ name, bytes });
  if (file.kind === "picture") throw unreadKind("picture");
  if (file.kind === "text") return readBoard(file.text);
  const sheet = file.workbook.sheets.find(({ hidden, rows }) => !hidden && rows.length > 0);
  return readBoard(
    sheet
      ? textsOf(sheet)
          .map((cells) => cells.join("\t"))
          .join("\n")
      : "",
  );
}
