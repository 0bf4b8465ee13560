import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { generatePuzzle, rate, readPuzzles, solve, writePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { dataLines, testWithShared } from "../../../support/shared";
import { expectOneLineFailure, installCli, writeFiles } from "../../../cli/fixture";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const { folder, cli, run } = installCli({ withFonts: true });
const sudoku = (args: string, input?: string | Buffer) => run(["sudoku", ...args.split(" ")], {}, input);
const linesOf = (text: string) => text.trimEnd().split("\n");
const filesNamed = (start: string) => readdirSync(folder).filter((name) => name.startsWith(start));

test("solve answers each puzzle in order, and names each bad line", () => {
  const input = [
    PUZZLE,
    PUZZLE.slice(1),
    "oops",
    `55${PUZZLE.slice(2)}`,
    `1${".".repeat(80)}`,
    PUZZLE.replace(".", "1"),
    "2x2:a2a4h2a3a",
  ];
  const { stdout, stderr, status } = sudoku("solve", input.join("\r\n"));
  expect(linesOf(stdout)).toEqual([
    SOLUTION,
    expect.stringMatching(/^1\d{80}\tmultiple$/),
    "none",
    "3214412313422431",
  ]);
  expect(linesOf(stderr)).toEqual([
    expect.stringMatching(/^line 2: .*80/),
    expect.stringMatching(/^line 3: /),
    expect.stringMatching(/^line 4: .*Row 1 Column 1.*Row 1 Column 2/),
  ]);
  expect(status).toBe(1);
});

test("it reads files as they are saved, and goes on past one that is missing", () => {
  const drawn = `\ufeffToday\r\n${PUZZLE.replace(/.{9}/g, "$&\r\n")}`;
  writeFiles(folder, { "utf8.txt": drawn, "utf16.txt": Buffer.from(drawn, "utf16le") });
  const { stdout, stderr, status } = sudoku("solve --json utf8.txt gone.txt utf16.txt");
  const expected = { line: 2, puzzle: PUZZLE, status: "unique", solution: SOLUTION };
  expect(linesOf(stdout).map((line) => JSON.parse(line))).toEqual([expected, expected]);
  expect([stderr, status]).toEqual(["gone.txt: There is no such file or folder.\n", 1]);
});

test("it answers before its input ends, and leaves quietly when its reader does", async () => {
  const child = spawn(process.execPath, [cli, "sudoku", "solve"]);
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  child.stdin.on("error", () => undefined).write(`${PUZZLE}\n`);
  expect(String(await once(child.stdout, "data"))).toBe(`${SOLUTION}\n`);
  child.stdout.destroy();
  child.stdin.write(`${PUZZLE}\n`.repeat(5000));
  expect([await once(child, "close"), errors]).toEqual([[0, null], ""]);
});

test("rate and explain give the library's answers, in either language", () => {
  const { rating, level } = rate(readPuzzles(PUZZLE)[0]);
  expect(sudoku("rate", PUZZLE).stdout).toBe(`${rating.toFixed(1)}\t${level}\t${PUZZLE}\n`);
  expect(linesOf(sudoku("explain", PUZZLE).stdout)[1]).toMatch(/^1\. \[1\.\d\] .*r\dc\d/);
  const { steps } = JSON.parse(sudoku("explain --json --lang ja", PUZZLE).stdout);
  expect(steps.flatMap(({ placements }) => placements)).toHaveLength(51);
  expect(steps[0].text).toMatch(/です|ます/);
});

testWithShared("explain prints the inner steps that a nested chain refers to", () => {
  const { stdout } = sudoku("explain", dataLines("sudoku/rated-hardest.txt")[0].slice(0, 81));
  const references = [...stdout.matchAll(/inner step (\d+)/g)].map(([, number]) => number);
  expect(references.length).toBeGreaterThan(10);
  expect([...stdout.matchAll(/^ {4}\((\d+)\) /gm)].map(([, number]) => number)).toEqual(references);
});

test("generate makes puzzles with modern rules, which solve reads back, and names a rule that it lacks", () => {
  const { stdout } = sudoku("generate --size 6 --rules thermometer,kropki --level medium --seed 5");
  const puzzle = generatePuzzle({ size: 6, rules: ["thermometer", "kropki"], level: "medium", seed: 5 });
  expect(readPuzzles(stdout)).toEqual([puzzle]);
  expect(sudoku("solve", stdout).stdout.trim()).toBe(solve(puzzle).solution!.join(""));
  expect(sudoku("generate --rules quadruple").stderr).toMatch(/quadruple is not known/);
  expect(sudoku("solve", `${PUZZLE}~quadruple:0+1`).stderr).toMatch(/“quadruple”/);
});

test("generate gives different puzzles of the kind asked for, which solve reads back", () => {
  const { stdout } = sudoku("generate --size 6 --killer --level medium --count 3 --seed 5");
  const puzzles = readPuzzles(stdout);
  expect(puzzles[0]).toEqual(generatePuzzle({ size: 6, killer: true, level: "medium", seed: 5 }));
  expect(new Set(puzzles.map(writePuzzle)).size).toBe(3);
  expect(linesOf(sudoku("solve", stdout).stdout)).toEqual(
    puzzles.map((puzzle) => solve(puzzle).solution!.join("")),
  );
  expectOneLineFailure(sudoku("generate --size 4 --level expert"), /easy/i);
});

test("book replaces a file only with --force, and can put its answers in another", () => {
  writeFiles(folder, { "book-answers.pdf": "mine" });
  const make = (more = "") => sudoku(`book --out book.pdf --count 2 --answers separate --title =1+1${more}`);
  expectOneLineFailure(make(), /book-answers.pdf exists/);
  expect(filesNamed("book")).toEqual(["book-answers.pdf"]);
  expect(make(" --force")).toMatchObject({ status: 0, stdout: "book.pdf\nbook-answers.pdf\n" });
  expect(
    filesNamed("book").map((name) => readFileSync(path.join(folder, name), "latin1").slice(0, 5)),
  ).toEqual(["%PDF-", "%PDF-"]);
});

test("a book of the person's own puzzles names the line of one that has no single solution", () => {
  expectOneLineFailure(sudoku("book --out own.xlsx -", `${PUZZLE}\n1${".".repeat(80)}`), /line 2/);
  expect(filesNamed("own")).toEqual([]);
  expect(sudoku("book --out own.xlsx -", PUZZLE).status).toBe(0);
  expect(readFileSync(path.join(folder, "own.xlsx"), "latin1").slice(0, 2)).toBe("PK");
});

test.each([
  ["--out bad.doc", /\.pdf or \.xlsx/],
  ["--out bad.pdf --count 1001", /1,?000/],
  ["--out bad.pdf --paper a3", /a4, letter/],
  ["--out bad/book.pdf", /no such folder/],
])("book %s is refused, and leaves no file", (args, message) => {
  expectOneLineFailure(sudoku(`book ${args}`), message);
  expect(filesNamed("bad")).toEqual([]);
});

// On Windows, `kill` ends a process with no chance to clean up.
(process.platform === "win32" ? test.skip : test).each([
  ["no file", "cut.pdf", {}],
  ["the file that it was to replace", "kept.pdf", { "kept.pdf": "mine" }],
])("a book that is interrupted as it is written leaves %s", async (_, out, before) => {
  // A disk that takes the bytes and then stalls, so that the interrupt finds the file under way.
  const slowDisk =
    'require("node:fs").fsync = () => { console.log("stalled"); setInterval(() => {}, 1000); };';
  writeFiles(folder, { ...before, "slowDisk.js": slowDisk });
  const args = `sudoku book --out ${out} --count 1 --force`.split(" ");
  const child = spawn(process.execPath, ["--require", "./slowDisk.js", cli, ...args], { cwd: folder });
  const closed = once(child, "close");
  const starts = () =>
    Object.fromEntries(
      filesNamed(out).map((name) => [name, readFileSync(path.join(folder, name), "latin1").slice(0, 5)]),
    );
  await Promise.race([once(child.stdout, "data"), closed]);
  const underWay = starts();
  child.kill("SIGINT");
  expect(Object.values(underWay)).toContain("%PDF-");
  expect([await closed, starts()]).toEqual([[null, "SIGINT"], before]);
});

test.each(["", "sudoku solve", "sudoku generate", "sudoku book", "magic complete"])(
  "the help of %j has examples",
  (command) => {
    expect(run([...command.split(" ").filter(Boolean), "--help"]).stdout).toContain("Examples:");
  },
);
