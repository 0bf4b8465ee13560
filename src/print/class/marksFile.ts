import type { Words } from "../../common/words";
import type { MadeFile } from "../formats";
import { classWords } from "../words/class";
import { fileName } from "../write";
import { writeReport } from "../xlsx/report";
import type { Marks } from "./marks";
import { markSheet } from "./markSheet";

export async function marksFile(words: Words, marks: Marks): Promise<MadeFile> {
  const { sheet } = classWords(words).marks;
  const { layout, chart } = markSheet(words, marks);
  return {
    role: "key",
    name: fileName(`${sheet} ${marks.code}`, "xlsx"),
    bytes: await writeReport(sheet, layout, chart),
  };
}
