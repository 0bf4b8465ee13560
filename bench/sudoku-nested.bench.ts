// The even lines of rated-hardest.txt, counted from 0, were used while the nested chains were written.
// This reports the odd ones. EVERY=5 takes every fifth of those, for a quicker run.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { explain, type Grid, parse, rate } from "../src/puzzles/sudoku/engine";
import { PencilMarks } from "../test/puzzles/sudoku/engine/tutorChecker";
import { cpuSeconds, dataLines, peakMegabytes, report, runPeer } from "./support/measure";

const EVERY = Number(process.env.EVERY ?? 1);

const lines = dataLines("sudoku/rated-hardest.txt")
  .filter((_, index) => index % (2 * EVERY) === 1)
  .map((line) => line.split(" "));
const puzzles = lines.map(([text]) => parse(text));
const share = (count: number): string =>
  `${count} of ${lines.length} (${((100 * count) / lines.length).toFixed(1)}%)`;

function peerSeconds(program: string): number | undefined {
  const folder = mkdtempSync(path.join(tmpdir(), "skfr-"));
  writeFileSync(path.join(folder, "hardest.txt"), lines.map(([text]) => `${text}\n`).join(""));
  const peer = runPeer("env", ["-C", folder, path.resolve(program), "-ihardest"]);
  rmSync(folder, { recursive: true });
  return peer?.seconds;
}

/** Whether the independent checker accepts every step, none is a trial, and they fill the grid. */
function isProved(puzzle: Grid): boolean {
  const marks = new PencilMarks(puzzle);
  for (const step of explain(puzzle)) {
    if (step.technique === "trial") return false;
    marks.check(step);
    marks.apply(step);
  }
  return !marks.grid.includes(0);
}

const ratings: number[] = [];
const times = puzzles.map((puzzle) => cpuSeconds(() => ratings.push(rate(puzzle).rating)));
const peak = peakMegabytes();
const errors = ratings.map((rating, index) => Math.abs(Math.round(10 * (rating - Number(lines[index][1])))));
const within = (tenths: number): number => errors.filter((error) => error <= tenths).length;
report("within 0.3 of the published rating", share(within(3)), {
  text: "85%, with a goal of 97%",
  met: within(3) >= 0.85 * lines.length,
});
report("within 0.1", share(within(1)));
report("the same", share(within(0)));
report("peak memory", `${peak.toFixed(0)} MB`, { text: "within 300 MB", met: peak <= 300 });

const ours = times.reduce((sum, seconds) => sum + seconds, 0);
report("rate", `mean ${(ours / lines.length).toFixed(2)} s, longest ${Math.max(...times).toFixed(1)} s`);
const theirs = process.env.SKFR ? peerSeconds(process.env.SKFR) : undefined;
if (theirs === undefined)
  report("skfr", "SKFR is not set to the program, so there is nothing to compare with");
else {
  report(
    "skfr",
    `mean ${(theirs / lines.length).toFixed(2)} s; ours takes ${(ours / theirs).toFixed(2)}× that`,
    {
      text: "at most 3×, with a goal of 1×",
      met: ours <= 3 * theirs,
    },
  );
}

const proved = puzzles.filter(isProved).length;
report("every step checked, and no trial", share(proved), { text: "all", met: proved === lines.length });
