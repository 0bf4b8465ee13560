// Real setters' f-puzzles links, read at run time from a checkout of dclamage/SudokuSolver that DCL_DIR names.
import { readFileSync } from "node:fs";
import path from "node:path";
import { solve } from "../src/puzzles/sudoku/engine";
import { scanPuzzles } from "../src/puzzles/sudoku/engine/text/read";
import { report } from "./support/measure";

const COVERED = 22;

function main(): void {
  if (!process.env.DCL_DIR) return report("setters' links", "left out, since DCL_DIR is not set");
  const source = readFileSync(path.join(process.env.DCL_DIR, "SudokuTests/Puzzles.cs"), "utf8");
  const counts = { solved: 0, misread: 0 };
  const causes: string[] = [];
  for (const [, payload, expected] of source.matchAll(/\(@?"(N4Ig[^"]*)",\s*@?"(\d+)"\)/g)) {
    const [{ puzzle, error }] = scanPuzzles(`https://f-puzzles.com/?load=${payload}`);
    if (!puzzle) {
      causes.push(String(error.details.rule ?? error.details.fault ?? error.message));
      continue;
    }
    const { status, solution = [] } = solve(puzzle);
    const width = expected.length / solution.length;
    const digits = Array.from(solution, (digit) => `${digit}`.padStart(width, "0")).join("");
    counts[status === "unique" && digits === expected ? "solved" : "misread"]++;
  }
  report("solved", `${counts.solved}`, { text: `at least ${COVERED}`, met: counts.solved >= COVERED });
  report("misread", `${counts.misread}`, { text: "none", met: counts.misread === 0 });
  report("refused", `${causes.length}: ${causes.join(", ")}`);
}

main();
