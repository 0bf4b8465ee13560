// The odds and the coach on 100×100, from ordinary play to positions built to defeat counting.
import { analyze, bestMove, PuzzleError } from "../src/puzzles/minesweeper/engine";
import { hint, odds } from "../src/puzzles/minesweeper/engine/coach";
import { seededRandom } from "../src/common/random";
import { cpuSeconds, peakMegabytes, report } from "./support/measure";
import { deal, Player } from "./support/minesweeperPlayer";

const SIDE = 100;
const random = seededRandom(1);

/** A view in which just the chosen safe cells are open. */
function scattered(mines: number, isChosen: (row: number, column: number) => boolean): string[] {
  const settings = { width: SIDE, height: SIDE, mines };
  const mined = deal(settings, 0, random);
  const player = new Player(settings, mined);
  mined.forEach((mine, cell) => {
    if (!mine && isChosen(Math.floor(cell / SIDE), cell % SIDE)) player.open(cell);
  });
  return player.view;
}

/** A view after lucky guesses, each played out as far as the logic goes, have opened half of the safe cells. */
function halfPlayed(mines: number): string[] {
  const settings = { width: SIDE, height: SIDE, mines };
  const mined = deal(settings, 0, random);
  const player = new Player(settings, mined);
  const isCovered = (view: string, cell: number): boolean => view[cell] === "#" && !mined[cell];
  while (player.opened < (mined.length - mines) / 2) {
    const cell = random.below(mined.length);
    if (isCovered(player.view.join(""), cell)) player.play(cell);
  }
  return player.view;
}

/** Every cell of a lattice shows the same number, so no number settles anything and no cell is safe. */
function lattice(step: number, digit: string, rows = SIDE): string[] {
  const numbered = Array.from({ length: SIDE }, (_, column) => (column % step === 1 ? digit : "#")).join("");
  return Array.from({ length: SIDE }, (_, row) =>
    row < rows && row % step === 1 ? numbered : "#".repeat(SIDE),
  );
}

const POSITIONS: [name: string, mines: number, view: (mines: number) => string[]][] = [
  ["untouched", 2000, () => scattered(2000, () => false)],
  ["half played, 2,000 mines", 2000, halfPlayed],
  ["half played, 3,000 mines", 3000, halfPlayed],
  ["1,089 lone numbers", 2230, () => lattice(3, "2")],
  ["a ribbon of numbers, 3 deep", 3000, () => lattice(2, "3", 6)],
  ["a mesh of numbers", 2800, () => lattice(2, "3")],
  ["every third row open", 3500, (mines) => scattered(mines, (row) => row % 3 === 1)],
  ["a tenth open at random", 3000, (mines) => scattered(mines, () => random.below(10) === 0)],
  ["a third open at random", 3500, (mines) => scattered(mines, () => random.below(3) === 0)],
  ["open like a chessboard", 4500, (mines) => scattered(mines, (row, column) => (row + column) % 2 === 0)],
];

for (const [name, mines, build] of POSITIONS) {
  const view = build(mines);
  let verdict = "exact";
  const counting = cpuSeconds(() => {
    try {
      analyze(view, mines);
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === "over-budget")) throw error;
      verdict = "over budget";
    }
  });
  const others = Object.entries({ odds, hint, bestMove }).map(
    ([job, run]) => `${job} ${cpuSeconds(() => run(view, mines)).toFixed(2)} s`,
  );
  report(name, `analyze ${counting.toFixed(2)} s (${verdict}), ${others.join(", ")}`);
}

const peak = peakMegabytes();
report("peak memory of the whole process", `${peak.toFixed(0)} MB`, {
  text: "under 200 MB",
  met: peak < 200,
});
