import { generate, type Grid, rate } from "../src/puzzles/sudoku/engine";
import { SYMMETRIES } from "../src/puzzles/sudoku/engine/symmetry";
import { LEVELS } from "../src/puzzles/sudoku/engine/tutor/levels";
import { cpuSeconds, report, runPeer } from "./support/measure";

const COUNT = 200;

const peer = runPeer("qqwing", ["--generate", String(COUNT), "--difficulty", "expert", "--one-line"]);
const each = (seconds: number): string => `${((1000 * seconds) / COUNT).toFixed(2)} ms a puzzle`;
report("qqwing, expert", peer ? each(peer.seconds) : "not installed, so there is nothing to compare with");

for (const symmetry of SYMMETRIES) {
  for (const level of LEVELS) {
    const puzzles: Grid[] = [];
    const seconds = cpuSeconds(() => {
      for (let seed = 0; seed < COUNT; seed++) puzzles.push(generate({ level, seed, symmetry }));
    });
    // `rate` throws unless a puzzle is unique.
    if (puzzles.some((puzzle) => rate(puzzle).level !== level)) throw new Error(`A puzzle is not ${level}`);
    const givens = puzzles.reduce((sum, puzzle) => sum + puzzle.filter(Boolean).length, 0) / COUNT;
    const ratio = peer ? `, ${(peer.seconds / seconds).toFixed(1)}× as fast as qqwing` : "";
    const target = peer && { text: "faster", met: seconds < peer.seconds };
    report(`${level}, ${symmetry}`, `${givens.toFixed(0)} givens, ${each(seconds)}${ratio}`, target);
  }
}
