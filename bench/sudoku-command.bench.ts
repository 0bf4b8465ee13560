// `cell-puzzles sudoku solve` on half a million puzzles, beside the solver alone on the same ones.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { parse } from "../src/puzzles/sudoku/engine/parse";
import { solve } from "../src/puzzles/sudoku/engine/solve";
import { cpuSeconds, dataLines, report } from "./support/measure";

const COUNT = 500_000;
const [CLI, INPUT, OUTPUT, METER] = ["cli/main.js", "in.txt", "out.txt", "meter.js"].map(
  (name) => `.cache/bench/${name}`,
);

buildSync({
  entryPoints: ["src/cli/main.ts"],
  outfile: CLI,
  bundle: true,
  platform: "node",
  packages: "external",
});
writeFileSync(METER, 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));');

// The easier the puzzles, the larger the share of reading and writing.
for (const set of ["17-clue", "rated"]) {
  const lines = dataLines(`sudoku/${set}.txt`).map((line) => line.slice(0, 81));
  const grids = lines.map((line) => parse(line));
  const alone = cpuSeconds(() => {
    for (let index = 0; index < COUNT; index++) solve(grids[index % grids.length]);
  });

  writeFileSync(INPUT, Array.from({ length: COUNT }, (_, index) => lines[index % lines.length]).join("\n"));
  const output = openSync(OUTPUT, "w");
  const { stderr } = spawnSync(process.execPath, ["--require", `./${METER}`, CLI, "sudoku", "solve", INPUT], {
    stdio: ["ignore", output, "pipe"],
    encoding: "utf8",
  });
  closeSync(output);
  if (statSync(OUTPUT).size !== 82 * COUNT) throw new Error(`Not every puzzle was solved: ${stderr}`);
  for (const file of [INPUT, OUTPUT]) rmSync(file);

  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  const [seconds, megabytes] = [(userCPUTime + systemCPUTime) / 1e6, maxRSS / 1024];
  report(
    set,
    `${seconds.toFixed(1)} s, ${(seconds / alone).toFixed(2)}× the solver alone, ${megabytes.toFixed(0)} MB`,
    {
      text: "at most 2.5×, within 300 MB",
      met: seconds <= 2.5 * alone && megabytes <= 300,
    },
  );
}
