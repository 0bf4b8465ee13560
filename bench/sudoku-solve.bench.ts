import { SudokuSolver } from "@algorithm.ts/sudoku";
import { PuzzleError } from "../src/common/errors";
import { seededRandom } from "../src/common/random";
import type { Grid } from "../src/puzzles/sudoku/engine/grid";
import { parse } from "../src/puzzles/sudoku/engine/parse";
import { solve } from "../src/puzzles/sudoku/engine/solve";
import { cpuSeconds, dataLines, report } from "./support/measure";
import { solveLikeTheMacro } from "./support/sudokuMacro";

const SETS = [
  { name: "17-clue", required: 15, goal: 30 },
  { name: "top1465", required: 10, goal: 25 },
  { name: "hardest-1106", required: 6, goal: 17 },
];
const ROUNDS = 5;
/** One pass of ours is too short to time well. */
const OUR_PASSES = 10;
const MACRO_SECONDS = 2;
const MACRO_TRIES = 20_000_000;

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];
const micros = (seconds: number): string => `${(seconds * 1e6).toFixed(1)} µs`;

/** Seconds for each puzzle. The two solvers take turns, so that a busy machine slows both. */
function race(puzzles: Grid[]): { ours: number; peer: number } {
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const boards = puzzles.map((puzzle) => Array.from(puzzle, (digit) => digit - 1));
  const answer = new Array<number>(81).fill(0);
  // Checking the answers also warms both solvers up.
  puzzles.forEach((puzzle, index) => {
    const { status, solution } = solve(puzzle);
    solver.solve(boards[index], answer);
    if (status !== "unique" || answer.some((digit, cell) => digit + 1 !== solution?.[cell])) {
      throw new Error(`The solvers disagree on puzzle ${index}`);
    }
  });
  const rounds = Array.from({ length: ROUNDS }, () => ({
    peer: cpuSeconds(() => boards.forEach((board) => solver.solve(board, answer))),
    ours: cpuSeconds(() => {
      for (let pass = 0; pass < OUR_PASSES; pass++) puzzles.forEach((puzzle) => solve(puzzle));
    }),
  }));
  return {
    ours: median(rounds.map(({ ours }) => ours)) / OUR_PASSES / puzzles.length,
    peer: median(rounds.map(({ peer }) => peer)) / puzzles.length,
  };
}

/** The macro gets a random sample. Where it gives up on a puzzle, its time is a lower bound. */
function reportMacro(name: string, puzzles: Grid[], ours: number): void {
  const random = seededRandom(1);
  let [seconds, tried, solved] = [0, 0, 0];
  for (const puzzle of random.shuffle([...puzzles])) {
    if (seconds >= MACRO_SECONDS) break;
    seconds += cpuSeconds(() => (solved += solveLikeTheMacro(puzzle, random, MACRO_TRIES) ? 1 : 0));
    tried++;
  }
  const bound = solved < tried ? "over " : "";
  const time = `${bound}${((1e3 * seconds) / tried).toFixed(1)} ms`;
  const ratio = `${bound}${Math.round(seconds / tried / ours)}×`;
  report(`${name}, the macro's algorithm`, `${time}, ${ratio} ours (it finished ${solved} of ${tried})`);
}

function secondsToParse(text: string): number {
  const once = (): void => {
    try {
      parse(text);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
    }
  };
  return Math.min(...[1, 2, 3].map(() => cpuSeconds(once)));
}

/** Texts that would make a careless pattern backtrack. Ten times the text would then take 100 times as long. */
function reportParsing(): void {
  const pieces = [
    "1",
    " ",
    "1\n",
    ",",
    "[",
    "1 |",
    "-",
    "1e",
    " #A",
    "1.",
    "123456789\n",
    "[1,2,3,4,5,6,7,8,9]",
  ];
  const times = pieces.map((piece) => {
    const [short, long] = [1e5, 1e6].map((length) => secondsToParse("!".padStart(length, piece)));
    return { long, growth: long / short };
  });
  const growth = Math.max(...times.map((time) => time.growth));
  const slowest = Math.max(...times.map((time) => time.long));
  report(
    `parse, ${pieces.length} awkward texts of 1 MB`,
    `at most ${Math.round(1e3 * slowest)} ms, and ${growth.toFixed(1)}× the time for a tenth of the text`,
    { text: "linear, under 40×", met: growth < 40 },
  );
}

for (const { name, required, goal } of SETS) {
  const puzzles = dataLines(`sudoku/${name}.txt`).map((line) => parse(line));
  const { ours, peer } = race(puzzles);
  report(
    name,
    `${micros(ours)} a puzzle, @algorithm.ts/sudoku ${micros(peer)}: ${(peer / ours).toFixed(1)}×`,
    {
      text: `${required}×, goal ${goal}×`,
      met: peer / ours >= required,
    },
  );
  reportMacro(name, puzzles, ours);
}
reportParsing();
