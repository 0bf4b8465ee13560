import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { PUZZLE, SOLUTION } from "../support/sudoku";

let folder: string;

// Within the project, so that the library finds its dependencies.
beforeAll(() => {
  mkdirSync(".cache", { recursive: true });
  folder = path.resolve(mkdtempSync(".cache/esm-"));
  const installed = path.join(folder, "node_modules/cell-puzzles");
  const script = "require('./scripts/esModules').buildEsModules(process.argv[1])";
  execFileSync(process.execPath, ["-e", script, path.join(installed, "dist/esm")]);
  copyFileSync("package.json", path.join(installed, "package.json"));
  // Or the project's own would answer to the name.
  writeFileSync(path.join(folder, "package.json"), "{}");
});
afterAll(() => rmSync(folder, { recursive: true }));

const bundle = (contents: string) =>
  buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, minify: true, write: false })
    .outputFiles[0].text;

const run = (code: string, ...flags: string[]) =>
  execFileSync(process.execPath, flags, { input: code, cwd: folder, encoding: "utf8" }).trim();

const names = Object.keys(require("../../package.json").exports).filter((name) => !name.endsWith(".json"));

test("a program that parses and solves bundles to at most 80 kB, and works", () => {
  const code = bundle(`
    import { parse, solve } from "cell-puzzles/sudoku";
    console.log(solve(parse("${PUZZLE}")).solution.join(""));`);
  expect(run(code)).toBe(SOLUTION);
  expect(Buffer.byteLength(code)).toBeLessThanOrEqual(80_000);
});

test.each(names)("%s loads as an ES module, and adds nothing to a bundle that does not use it", (name) => {
  const specifier = path.posix.join("cell-puzzles", name);
  const count = `import * as all from "${specifier}"; console.log(Object.keys(all).length, "default" in all);`;
  expect(run(count, "--input-type=module", "--conditions=module")).toMatch(/^[1-9]\d* false$/);
  expect(bundle(`import * as unused from "${specifier}";`)).toBe(bundle(""));
});
