// Solving and generating beside an earlier commit, cold and warm. It needs git's history. AGAINST names another commit.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type * as Engine from "../src/puzzles/sudoku/engine";
import { dataLines, report } from "./support/measure";
import { inNewProcess, inTurns, milliseconds, taskOfChild, timeRounds } from "./support/newProcesses";

const COMMIT = process.env.AGAINST ?? "267471d";
const FOLDER = path.resolve(".cache/bench/release");
const WARM_MILLISECONDS = 300;
const GENERATED = 20;
/** Two runs of the same code differ by this much. */
const NOISE = 1.1;

const KINDS: Record<string, Engine.Kind> = {
  classic: {},
  jigsaw: { jigsaw: true },
  diagonal: { diagonals: true },
  "16x16": { size: 16 },
};

interface Task {
  bundle: string;
  work: "prove" | "generate";
  kind: string;
}

function puzzlesOf(kind: string): (Uint8Array | Engine.Puzzle)[] {
  if (kind === "classic")
    return dataLines("sudoku/top1465.txt").map((line) =>
      Uint8Array.from(line.slice(0, 81), (digit) => Number(digit) || 0),
    );
  const all = dataLines("sudoku/variants.jsonl").map((line) => JSON.parse(line));
  return all.filter((each) => each.kind === kind).map(({ puzzle }) => puzzle);
}

function perform({ bundle, work, kind }: Task): Promise<void> {
  const { solve, generatePuzzle }: typeof Engine = createRequire(bundle)(bundle);
  if (work === "generate") {
    return timeRounds(GENERATED, () => {
      for (let seed = 0; seed < GENERATED; seed++) generatePuzzle({ ...KINDS[kind], level: "medium", seed });
    });
  }
  const puzzles = puzzlesOf(kind);
  return timeRounds(puzzles.length, () => {
    if (!puzzles.every((puzzle) => solve(puzzle).status === "unique"))
      throw new Error("A puzzle was not proved unique");
  });
}

async function bundleOf(root: string, name: string): Promise<string> {
  const { build } = await import("esbuild");
  const entries = ["src/puzzles/sudoku/engine/index.ts", "src/engines/sudoku/index.ts"];
  const entryPoints = entries.map((entry) => path.join(root, entry)).filter(existsSync);
  const outfile = path.join(FOLDER, `${name}.js`);
  await build({ entryPoints, outfile, bundle: true, platform: "node", packages: "external" });
  return outfile;
}

async function compare(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("git", ["archive", "--output", path.join(FOLDER, "src.tar"), COMMIT, "src"]);
  execFileSync("tar", ["-xf", "src.tar"], { cwd: FOLDER });
  const bundles = [await bundleOf(path.resolve(), "now"), await bundleOf(FOLDER, "then")];
  for (const work of ["prove", "generate"] as const) {
    for (const kind of Object.keys(KINDS)) {
      const [now, then] = inTurns(
        bundles.map((bundle) => () => inNewProcess({ bundle, work, kind }, WARM_MILLISECONDS)),
      );
      const runs = ["cold", "warm"] as const;
      const figures = runs.map(
        (run) => `${run} ${milliseconds(now[run])} (${(then[run] / now[run]).toFixed(2)}× as fast)`,
      );
      report(`${work} a ${kind}`, figures.join(", "), {
        text: `no slower than ${COMMIT}`,
        met: runs.every((run) => now[run] <= NOISE * then[run]),
      });
    }
  }
}

const task = taskOfChild<Task>();
void (task ? perform(task) : compare());
