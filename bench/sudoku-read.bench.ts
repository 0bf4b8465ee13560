// Reading must grow linearly with the number of puzzles, in each kind of file.
import { spawnSync } from "node:child_process";
import { readPuzzles } from "../src/puzzles/sudoku/engine/text/read";
import { cpuSeconds, dataLines, peakMegabytes, report } from "./support/measure";

const lines = dataLines("sudoku/17-clue.txt").map((line) => line.slice(0, 81));
const each = (count: number, write: (line: string, index: number) => string): string =>
  Array.from({ length: count }, (_, index) => write(lines[index % lines.length], index)).join("\n");

const FILES: Record<string, (count: number) => string> = {
  "one to a line": (count) => each(count, (line) => line),
  "CSV with an id and a rating": (count) =>
    `id,puzzle,rating\n${each(count, (line, index) => `${index},${line},2.6`)}`,
  "grids with titles": (count) =>
    each(count, (line, index) => `Grid ${index}\n${line.replace(/.{9}/g, "$&\n")}`),
  OpenSudoku: (count) =>
    `<opensudoku>\n${each(count, (line) => `<game data="${line.split(".").join("0")}"/>`)}\n</opensudoku>`,
};

function measure(name: string): void {
  const [small, large] = [10_000, 100_000].map((count) => {
    const text = FILES[name](count);
    return cpuSeconds(() => {
      if (readPuzzles(text).length !== count) throw new Error(`Puzzles were lost from ${name}`);
    });
  });
  report(
    name,
    `${small.toFixed(2)} s for 10,000 and ${large.toFixed(2)} s for 100,000, ${peakMegabytes().toFixed(0)} MB`,
    {
      text: "linear, allowing 15× for 10×, within 300 MB",
      met: large <= 15 * small && peakMegabytes() <= 300,
    },
  );
}

// A process for each, so that the memory is that file's own.
const [, script, chosen] = process.argv;
if (chosen) measure(chosen);
for (const name of chosen ? [] : Object.keys(FILES)) {
  if (spawnSync(process.execPath, [script, name], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
