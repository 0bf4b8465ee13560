// Reading must grow linearly with the number of puzzles, in each kind of file.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { solve } from "../src/puzzles/sudoku/engine/solve";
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

/** Reading's CPU time as a multiple of the solver's on the same puzzles, before the two readers became one. */
const BEFORE: Record<string, number> = {
  "one to a line": 0.9,
  "CSV with an id and a rating": 1.6,
  "grids with titles": 11.6,
  OpenSudoku: 2.4,
};

const NOISE = 1.15;

function solvingSeconds(): number {
  const grids = lines.map((line) => Uint8Array.from(line, (mark) => Number(mark) || 0));
  return cpuSeconds(() => {
    for (let index = 0; index < 100_000; index++) solve(grids[index % grids.length]);
  });
}

function measure(name: string): void {
  const [small, large] = [10_000, 100_000].map((count) => {
    const text = FILES[name](count);
    return cpuSeconds(() => {
      if (readPuzzles(text).length !== count) throw new Error(`Puzzles were lost from ${name}`);
    });
  });
  const megabytes = peakMegabytes();
  const ratio = large / solvingSeconds();
  report(
    name,
    `${small.toFixed(2)} s for 10,000 and ${large.toFixed(2)} s for 100,000, ${ratio.toFixed(2)}× solving them, ${megabytes.toFixed(0)} MB`,
    {
      text: `at most ${BEFORE[name]}×, allowing 15% for noise; linear, allowing 15× for 10×; within 300 MB`,
      met: ratio <= NOISE * BEFORE[name] && large <= 15 * small && megabytes <= 300,
    },
  );
}

/** `cell-puzzles sudoku read` on a file that it must not hold. */
function measureCommand(): void {
  const [cli, input, meter] = ["cli/main.js", "in.txt", "meter.js"].map((name) => `.cache/bench/${name}`);
  buildSync({
    entryPoints: ["src/cli/main.ts"],
    outfile: cli,
    bundle: true,
    platform: "node",
    packages: "external",
  });
  writeFileSync(meter, 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));');
  const run = (text: string): { found: number; seconds: number; megabytes: number } => {
    writeFileSync(input, text);
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ["--require", `./${meter}`, cli, "sudoku", "read", input],
      {
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      },
    );
    rmSync(input);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.slice(stderr.lastIndexOf("{")));
    return {
      found: stdout.length / 17,
      seconds: (userCPUTime + systemCPUTime) / 1e6,
      megabytes: maxRSS / 1024,
    };
  };
  const tiny = run("142...1..1...241\n1..........2.34.\n".repeat(500_000));
  report("a million 4×4s", `${tiny.seconds.toFixed(1)} s, ${tiny.megabytes.toFixed(0)} MB`, {
    text: "all read, within 150 MB",
    met: tiny.found === 1e6 && tiny.megabytes <= 150,
  });
  const ROWS: Record<string, (index: number) => string> = {
    orders: (index) => `${index},2026-01-02,Ann Smith,Leeds,${index % 97},${(index / 7).toFixed(2)},paid`,
    measurements: (index) => [1, 3, 7, 9, 11, 13].map((part) => (index / part).toFixed(2)).join(),
  };
  for (const [name, rowAt] of Object.entries(ROWS)) {
    const { found, seconds } = run(each(100_000, (_, index) => rowAt(index)));
    report(`100,000 rows of ${name}`, `refused in ${seconds.toFixed(1)} s`, {
      text: "at most 15× solving as many puzzles",
      met: found === 0 && seconds <= 15 * solvingSeconds(),
    });
  }
}

// A process for each, so that the memory is that file's own.
const [, script, chosen] = process.argv;
if (chosen) measure(chosen);
for (const name of chosen ? [] : Object.keys(FILES)) {
  if (spawnSync(process.execPath, [script, name], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
if (!chosen) measureCommand();
