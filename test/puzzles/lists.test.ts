import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSync } from "esbuild";
import { listPuzzles } from "../../scripts/listPuzzles";

test("one line gives a puzzle its jobs, its command line and its printing, and only those that it has", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "puzzles-"));
  const write = (file, text) => {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  };
  const load = (list) => {
    const entryPoints = [path.join(folder, "lists", list)];
    const [{ text }] = buildSync({ entryPoints, bundle: true, format: "cjs", write: false }).outputFiles;
    const module: any = {};
    new Function("module", text)(module);
    return module.exports;
  };
  try {
    cpSync("src/puzzles/lists", path.join(folder, "lists"), { recursive: true });
    write("index.ts", readFileSync("src/puzzles/index.ts", "utf8").replace("magic];", "magic, toy];"));
    write("toy/jobs/index.ts", "export const toyJobs = { double: (n: number) => 2 * n };");
    write("toy/cli/index.ts", "export const toyCli = 'commands';");
    write("toy/print/printable.ts", "export const toyPrintable = { id: 'toy' };");
    write("unlisted/cli/index.ts", "export const unlistedCli = 'others';");
    listPuzzles(folder);
    expect((await load("jobs.ts").PUZZLE_JOBS.toy()).double(21)).toBe(42);
    expect(load("cli.ts").PUZZLE_CLIS).toEqual(["commands"]);
    expect(load("printables.ts").PRINTABLES).toEqual([{ id: "toy" }]);
    expect(load("orders.ts").PUZZLE_ORDERS).toEqual([]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
