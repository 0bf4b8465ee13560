// Installs the package in an empty folder outside the checkout, and uses it as its users would.
// It takes a packed tarball, or with INSTALL_FROM=git the last commit through a git URL.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fromRoot } from "../../scripts/tools";
import { browserTest } from "../support/browser";
import { startServer } from "../support/browser/server";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const INSTALL_MS = 15 * 60_000;

const home = mkdtempSync(path.join(tmpdir(), "cell puzzles "));
const installed = (...parts: string[]) => path.join(home, "node_modules/cell-puzzles", ...parts);
// Without the settings that `npm run` hands down from this checkout's .npmrc.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(ignore_scripts|legacy_peer_deps|local_prefix)$/i.test(name),
  ),
);
const shell = (line: string, cwd = home) => execSync(line, { cwd, env, encoding: "utf8", stdio: "pipe" });
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: home, encoding: "utf8" });
const filesUnder = (root: string) =>
  readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(path.join(root, name)).isFile(),
  );

function packageSource() {
  if (process.env.INSTALL_FROM === "git") return `git+${pathToFileURL(fromRoot())}`;
  // It builds first, if the last build is missing or stale.
  shell(`npm pack --pack-destination "${home}"`, fromRoot());
  return `./${readdirSync(home).find((name) => name.endsWith(".tgz"))}`;
}

const playground: { url?: string } = {};
let server: { url: string; stop(): Promise<void> } | undefined;

beforeAll(async () => {
  writeFileSync(path.join(home, "package.json"), '{ "private": true }');
  shell(`npm install --prefer-offline --no-audit --no-fund "${packageSource()}"`);
  server = await startServer([installed("dist/lib/cli/main.js"), "playground", "--no-open"]);
  playground.url = server!.url;
}, INSTALL_MS);

afterAll(async () => {
  await server?.stop();
  rmSync(home, { recursive: true, force: true });
});

test("it brings no build tool, and no copy of office.js of its own", () => {
  const tools = ["webpack", "typescript", "esbuild", "@univerjs"];
  expect(tools.filter((name) => existsSync(path.join(home, "node_modules", name)))).toEqual([]);
  expect(
    filesUnder(installed("dist")).filter((name) => /office(\.debug)?\.js$|excel-win32/.test(name)),
  ).toEqual([]);
});

test("the command solves a file, and makes a Japanese book with the fonts that it brings", () => {
  const cli = installed("dist/lib/cli/main.js");
  writeFileSync(path.join(home, "one.txt"), PUZZLE);
  expect(node(cli, "sudoku", "solve", "one.txt")).toBe(`${SOLUTION}\n`);
  for (const out of ["book.pdf", "book.xlsx"]) {
    expect(node(cli, "sudoku", "book", "--out", out, "--lang", "ja", "--title", "数独", "one.txt")).toBe(
      `${out}\n`,
    );
  }
  expect(readFileSync(path.join(home, "book.pdf"), "latin1")).toContain("NotoSansJP");
});

const USE_ALL_THREE = `console.log(JSON.stringify([
  format(solve(parse("${PUZZLE}")).solution),
  analyze(["1#", "##"], 1)[1][1].toFixed(3),
  magic(3),
]));`;
const IMPORTS = `
  import { format, parse, solve } from "cell-puzzles/sudoku";
  import { analyze } from "cell-puzzles/minesweeper";
  import { magic } from "cell-puzzles/magic";
`;
const REQUIRES = IMPORTS.replace(/import (.*) from (.*);/g, "const $1 = require($2);");

test.each([
  ["require", "use.cjs", REQUIRES],
  ["import", "use.mjs", IMPORTS],
])("the three engines work by %s", (_, file, head) => {
  writeFileSync(path.join(home, file), head + USE_ALL_THREE);
  const [solution, chance, square] = JSON.parse(node(file));
  expect([solution, chance, square.join(" ")]).toEqual([SOLUTION, "0.333", "8,1,6 3,5,7 4,9,2"]);
});

test.each(["sudoku", "picture", "minesweeper", "magic"])("%s offers the same names to both", (engine) => {
  const script = `
    const required = require("cell-puzzles/${engine}");
    import("cell-puzzles/${engine}").then((imported) =>
      console.log(Object.keys(required).filter((name) => imported[name] === required[name]).length, Object.keys(required).length));`;
  expect(node("--eval", script)).toMatch(/^([1-9]\d*) \1\n$/);
});

test.each([
  ["node16", "typed.cts typed.mts", "node16"],
  ["bundler", "typed.ts", "es2022"],
  ["node10", "typed.ts", "commonjs"],
])("their types resolve under %s", (resolution, files, module) => {
  const source = `${IMPORTS}
    const square: number[][] = magic(3);
    const chances: number[][] = analyze(["1#"], 1);
    const status: "unique" | "multiple" | "none" = solve(parse("")).status;
    // @ts-expect-error An order is a number.
    magic("3");`;
  for (const file of files.split(" ")) writeFileSync(path.join(home, file), source);
  const flags = `--noEmit --strict --target es2022 --lib es2022 --module ${module} --moduleResolution ${resolution}`;
  expect(node(require.resolve("typescript/bin/tsc"), ...`${flags} ${files}`.split(" "))).toBe("");
});

test("`site` writes a site for a sub-path, with every URL resolving and no localhost left", () => {
  const url = "https://example.github.io/puzzles/";
  shell(`npx --no cell-puzzles site --url ${url} --out site`);
  const site = path.join(home, "site");
  const read = (name: string) => readFileSync(path.join(site, name), "utf8");
  expect(filesUnder(site).filter((name) => read(name).includes("localhost"))).toEqual([]);
  const named = [...read("manifest.xml").matchAll(/"https:\/\/example\.github\.io\/puzzles\/([^"?#]+)/g)];
  expect(named.length).toBeGreaterThan(10);
  expect(named.map(([, name]) => name).filter((name) => !existsSync(path.join(site, name)))).toEqual([]);
  expect(read("taskpane.html")).not.toMatch(/(src|href)="?\//);
});

browserTest("its playground solves a sudoku", playground, async (page) => {
  const rows = PUZZLE.match(/.{9}/g)!.map((row) => [...row].map((digit) => Number(digit) || ""));
  await page.fill("B3:J11", rows);
  await page.ribbon("solveSudoku");
  expect((await page.values("B13:J21")).flat().join("")).toBe(SOLUTION);
});
