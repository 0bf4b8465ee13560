// Magic square worksheets, from their settings to their files: the pupils' pages, and the key apart.
import { makeWorksheets, questionsPerPage, requireWorksheets } from "../engine/worksheets/worksheets";
import type { Words } from "../../../common/words";
import { worksheetWords } from "../words/worksheets";
import { type Worksheets, requestOf } from "../sheet/worksheetSettings";
import { worksheetPages, worksheetSummary } from "../sheet/worksheets";
import { PAPERS } from "../../../print/layout/paper";
import type { MadeFile, MadeFiles, Preview } from "../../../print/formats";
import { pageAsSvg } from "../../../print/svg";
import { type FileTools, fileName, writePrintout } from "../../../print/write";

/** The same settings and seed give the same questions, in any format and from any entrance. */
export async function makeWorksheetFiles(
  worksheets: Worksheets,
  format: "pdf" | "xlsx",
  tools: FileTools,
): Promise<MadeFiles> {
  const { words } = tools;
  const text = worksheetWords(words);
  const pages = worksheetPages(
    words,
    worksheets,
    makeWorksheets(requestOf(worksheets), tools.report),
    format === "xlsx",
  );
  const files: MadeFile[] = [];
  for (const [role, name, part] of [
    ["puzzles", text.sheetName, pages.pupils],
    ["key", text.keySheetName, pages.key],
  ] as const) {
    const title = `${name} ${pages.code}`;
    const printout = {
      title,
      language: words.language,
      paper: PAPERS[worksheets.paper],
      parts: [{ name, pages: part }],
    };
    files.push({
      role,
      name: fileName(title, format),
      bytes: await writePrintout(printout, format, tools),
    });
  }
  return { files, summary: worksheetSummary(words, pages, text.keyInFile) };
}

export function previewWorksheets(words: Words, worksheets: Worksheets): Preview {
  const text = worksheetWords(words);
  const request = requestOf(worksheets);
  requireWorksheets(request);
  const { pupils, key } = worksheetPages(words, worksheets, makeWorksheets({ ...request, pages: 1 }));
  const shown = [
    [text.pupilsPage, pupils[0]],
    [text.keyTitle, key[0]],
  ] as const;
  return {
    pages: shown.map(([name, page]) => ({ name, svg: pageAsSvg(page, PAPERS[worksheets.paper], name) })),
    first: 0,
    extent: text.extent(worksheets.pages, questionsPerPage(worksheets.order)),
  };
}
