// =PUZZLE.SUDOKU over a column, from the call to its result, with the real worker. Excel's own share is not counted.
import { parse, solve } from "../src/puzzles/sudoku/engine";
import { solution } from "../src/puzzles/sudoku/functions/answers";
import { openExcel } from "./support/excel";
import { cpuSeconds, dataLines, report, watch } from "./support/measure";

const ROWS = 10_000;
const MOST_TO_SOLVER = 3;

async function main(): Promise<void> {
  const excel = await openExcel({ profile: "web" });
  const puzzles = dataLines("sudoku/17-clue.txt");
  const lines = Array.from({ length: ROWS }, (_, row) => puzzles[row % puzzles.length]);
  // office.js gets the argument as JSON, and sends the result so.
  const argument = JSON.stringify(lines.map((line) => [line]));
  const calculate = async () => JSON.stringify(await solution(JSON.parse(argument), null, {} as never));
  const first = await watch(calculate);
  if (first.result.match(/\d{81}/g)?.length !== ROWS) throw new Error("Some rows were not solved.");
  report("10,000 rows, with starting the worker", `${first.seconds.toFixed(2)} s of CPU`);

  const grids = lines.map(parse);
  const ratios = [];
  for (let run = 0; run < 7; run++)
    ratios.push((await watch(calculate)).seconds / cpuSeconds(() => grids.forEach((grid) => solve(grid))));
  const ratio = ratios.sort((one, other) => one - other)[3];
  report("10,000 rows, the median of 7 more", `${ratio.toFixed(1)} times the solver alone`, {
    text: `at most ${MOST_TO_SOLVER} times`,
    met: ratio <= MOST_TO_SOLVER,
  });
  excel.close();
}

void main();
