import { readFont } from "../test/support/fonts";
import { makeWorksheets } from "../src/puzzles/magic/engine/worksheets/worksheets";
import { makeWorksheetFiles } from "../src/puzzles/magic/print/worksheets";
import { LANGUAGES } from "../src/common/words";
import { WORKSHEET_DEFAULTS, type Worksheets, requestOf } from "../src/puzzles/magic/sheet/worksheetSettings";
import { answersFrom } from "../test/puzzles/magic/engine/worksheetReference";
import { peakMegabytes, report, watch } from "./support/measure";

const HARDEST: Worksheets = { ...WORKSHEET_DEFAULTS, order: 5, level: "hard", pages: 40, seed: 1 };
const MOST = { seconds: 5, megabytes: 200 };

async function main(): Promise<void> {
  for (const format of ["pdf", "xlsx"] as const) {
    const { seconds } = await watch(() =>
      makeWorksheetFiles(HARDEST, format, { words: LANGUAGES.en, readFont }),
    );
    const megabytes = peakMegabytes();
    report(
      `40 hard pages of order 5 and their key, as ${format}`,
      `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
      {
        text: `under ${MOST.seconds} s and ${MOST.megabytes} MB`,
        met: seconds < MOST.seconds && megabytes < MOST.megabytes,
      },
    );
  }

  const questions = makeWorksheets(requestOf(HARDEST)).flat();
  const confirmed = questions.filter(({ puzzle, answer }) => {
    const list = answer.flat().filter((_, cell) => puzzle.flat()[cell] === null);
    return JSON.stringify(answersFrom(puzzle, list)) === JSON.stringify([answer]);
  });
  report("one answer, by an independent search", `${confirmed.length} of ${questions.length}`, {
    text: "all",
    met: confirmed.length === questions.length,
  });
}

void main();
