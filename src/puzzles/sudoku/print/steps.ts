// A puzzle's whole path as a PDF.
import { PuzzleError } from "../../../common/errors";
import type { ReportProgress } from "../../../common/progress";
import { readPuzzles } from "../engine/text/read";
import { pathOf } from "../engine/tutor/path";
import { isSingleStep } from "../engine/tutor/scenes";
import type { Words } from "../../../common/words";
import { studyWords } from "../words/study";
import type { Page } from "../../../print/layout/paginate";
import { PAPERS } from "../../../print/layout/paper";
import { stepPages } from "../sheet/stepPages";
import type { MadeFiles, Preview } from "../../../print/formats";
import type { StepsOrder } from "./orders";
import { pageAsSvg } from "../../../print/svg";
import { type FileTools, fileName, writePrintout } from "../../../print/write";

function layOut(
  words: Words,
  order: StepsOrder,
  report?: ReportProgress,
): { pages: Page[]; summary: string } {
  const [puzzle] = readPuzzles(order.puzzle);
  const path = puzzle && pathOf(puzzle, report);
  if (!path?.steps.length) throw new PuzzleError("empty", "There is nothing to explain");
  const pages = stepPages(words, path, order.naming, PAPERS[order.paper]);
  const diagrams = path.steps.filter((step) => !isSingleStep(step)).length;
  return { pages, summary: studyWords(words).path.made(path.steps.length, diagrams, pages.length) };
}

export async function makeStepsFile(order: StepsOrder, tools: FileTools): Promise<MadeFiles> {
  const { words, report } = tools;
  const { pages, summary } = layOut(words, order, report);
  const title = studyWords(words).path.fileTitle;
  const printout = {
    title,
    language: words.language,
    paper: PAPERS[order.paper],
    parts: [{ name: title, pages }],
  };
  const bytes = await writePrintout(printout, "pdf", tools);
  return { files: [{ role: "puzzles", name: fileName(title, "pdf"), bytes }], summary };
}

export function previewSteps(words: Words, order: StepsOrder): Preview {
  const { pages, summary } = layOut(words, order);
  const name = studyWords(words).path.fileTitle;
  return {
    pages: [{ name, svg: pageAsSvg(pages[0], PAPERS[order.paper], name) }],
    first: 0,
    extent: summary,
  };
}
