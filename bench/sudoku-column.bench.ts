// A column of puzzles through the real action and office.js. The workbook is in another process, so the time and
// the memory are those of the add-in, its worker and Node.
import { solveSudokuColumn } from "../src/puzzles/sudoku/actions/column";
import { parse, solve } from "../src/puzzles/sudoku/engine";
import { openExcel } from "./support/excel";
import { cpuSeconds, dataLines, peakMegabytes, report, watch } from "./support/measure";

const MOST_MEGABYTES = 300;
const MOST_GROWTH = 12;
// The first release took about 20 times the solver's time. This is a third of that.
const MOST_TO_SOLVER = 6.7;
const ROWS_PER_PASTE = 5_000;

const puzzles = dataLines("sudoku/17-clue.txt");

async function main(): Promise<void> {
  const excel = await openExcel({ profile: "web" });

  async function solveRows(rows: number): Promise<{ seconds: number; longestHoldMs: number }> {
    await excel.addSheet();
    for (let row = 0; row < rows; row += ROWS_PER_PASTE) {
      const lines = Array.from({ length: ROWS_PER_PASTE }, (_, index) => [
        puzzles[(row + index) % puzzles.length],
      ]);
      await excel.paste(`A${row + 1}`, lines);
    }
    await excel.select("A:A");
    const { result, ...figures } = await watch(solveSudokuColumn);
    const { tone, message } = result;
    if (tone !== "success" || !/^\d{81}$/.test(await excel.value(`B${rows}`))) throw new Error(message);
    return figures;
  }

  // The first run compiles the code, which would flatter the growth.
  await solveRows(10_000);
  const { seconds: small } = await solveRows(10_000);
  const { seconds: large, longestHoldMs } = await solveRows(100_000);
  report("10,000 rows", `${small.toFixed(2)} s of CPU`);
  report("100,000 rows", `${large.toFixed(2)} s of CPU, ${(large / small).toFixed(1)} times as much`, {
    text: `linear, at most ${MOST_GROWTH} times`,
    met: large / small <= MOST_GROWTH,
  });
  report("longest hold on the main thread", `${longestHoldMs.toFixed(0)} ms`);
  const megabytes = peakMegabytes();
  report("peak memory", `${megabytes.toFixed(0)} MB`, {
    text: `within ${MOST_MEGABYTES} MB`,
    met: megabytes <= MOST_MEGABYTES,
  });
  const { largestRequest, largestReply } = await excel.traffic();
  report("largest request or reply", `${(Math.max(largestRequest, largestReply) / 1e6).toFixed(2)} MB`);
  const grids = puzzles.slice(0, ROWS_PER_PASTE).map(parse);
  const solveAll = (times: number) =>
    cpuSeconds(() => {
      for (let row = 0; row < times; row++) solve(grids[row % grids.length]);
    });
  solveAll(10_000);
  const ratio = large / solveAll(100_000);
  report("100,000 rows beside the solver alone", `${ratio.toFixed(1)} times as much`, {
    text: `at most ${MOST_TO_SOLVER} times`,
    met: ratio <= MOST_TO_SOLVER,
  });
  excel.close();
}

void main();
