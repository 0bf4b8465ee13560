import lz from "lz-string";
import { generatePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { readOne } from "../../../../src/puzzles/sudoku/engine/readOne";
import { countSolutions, solve } from "../../../../src/puzzles/sudoku/engine/solve";
import {
  writeFPuzzlesLink,
  writeSudokuPadLink,
} from "../../../../src/puzzles/sudoku/engine/text/formats/fPuzzles/write";
import { scanPuzzles } from "../../../../src/puzzles/sudoku/engine/text/read";
import { dataLines, testWithShared } from "../../../support/shared";
import { PUZZLE, SEVERAL } from "../../../support/sudoku";

const gridOf = (line: string) =>
  line
    .match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g"))!
    .map((row) => [...row].map((digit) => (digit === "." ? {} : { value: Number(digit), given: true })));
const linkTo = (fields: object, line = ".".repeat(36)) =>
  `https://f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify({ size: Math.sqrt(line.length), grid: gridOf(line), ...fields }))}`;
const faultOf = (text: string) => scanPuzzles(text)[0].error?.details;
const cases = () => dataLines("sudoku/rules.jsonl").map((line) => JSON.parse(line));
const solutionOf = (puzzle: any) => solve(puzzle).solution?.join("");

testWithShared("every link of the reference set gives its puzzle's one solution", () => {
  const linked = cases().filter(({ link }) => link);
  expect(linked.length).toBeGreaterThan(100);
  for (const { link, puzzle } of linked) {
    const { status, solution } = solve(readOne(link));
    expect([status, solution?.join("")]).toEqual(["unique", solutionOf(puzzle)]);
  }
});

testWithShared("a puzzle comes back from both sites' links with as many solutions", () => {
  for (const [index, { puzzle, count }] of cases()
    .filter(({ count }) => count > 0)
    .entries()) {
    const back = readOne((index % 2 ? writeFPuzzlesLink : writeSudokuPadLink)(puzzle));
    expect([index, countSolutions(back, count + 1)]).toEqual([index, count]);
  }
});

test("branching arrows, one diagonal, a cage without a sum, parity and a player's digit are read rightly", () => {
  const grid = gridOf(".".repeat(36)) as any[][];
  grid[0][0] = { value: 3, parity: "Odd", givenPencilMarks: null };
  const { givens, rules, cages } = readOne(
    linkTo({
      grid,
      arrow: [
        {
          cells: ["R2C2"],
          lines: [
            ["R2C2", "R2C3"],
            ["R2C2", "R3C2", "R4C2"],
          ],
        },
      ],
      killercage: [
        { cells: ["R6C1", "R6C2"] },
        { cells: ["R5C5", "R5C6"] },
        { cells: ["R5C6", "R6C6"], value: "5" },
      ],
      sandwichsum: [{ cell: "R1C7", value: "5" }, { cell: "R0C2" }],
      "diagonal+": true,
      clone: [],
    }),
  );
  expect([givens[0], cages]).toEqual([
    0,
    [
      { sum: 0, cells: [30, 31] },
      { sum: 5, cells: [29, 35] },
    ],
  ]);
  expect(rules).toEqual([
    { kind: "odd", cells: [0] },
    { kind: "arrow", cells: [7, 8] },
    { kind: "arrow", cells: [7, 13, 19] },
    { kind: "sandwich", cells: [5, 4, 3, 2, 1, 0], sum: 5 },
    { kind: "region", cells: [28, 29] },
    { kind: "region", cells: [5, 10, 15, 20, 25, 30] },
  ]);
});

test.each([
  ["quadruple", { quadruple: [{ cells: ["R1C1"], values: [1] }] }],
  ["antiqueen", { antiqueen: true }],
  ["arrow pill", { arrow: [{ cells: ["R1C1", "R1C2"], lines: [["R1C2", "R2C2"]] }] }],
  ["difference 3", { difference: [{ cells: ["R1C1", "R1C2"], value: "3" }] }],
  ["whispers 2", { whispers: [{ lines: [["R1C1", "R1C2"]], value: "2" }] }],
  ["negative foglight", { negative: ["foglight"] }],
])("the rule %s is refused by name", (rule, fields) => {
  expect(faultOf(linkTo(fields))).toMatchObject({ fault: "unknown-rule", rule });
});

test("a rule that is only drawn or told is noticed, and a mere decoration is not", () => {
  const circle = [{ cells: ["R1C1"] }];
  expect(faultOf(linkTo({ circle }, SEVERAL))).toMatchObject({ fault: "drawn-rules" });
  expect(faultOf(linkTo({ ruleset: "Also…", solution: new Array(81).fill(1) }, PUZZLE))).toMatchObject({
    fault: "drawn-rules",
  });
  expect(faultOf(linkTo({ circle }, PUZZLE))).toBeUndefined();
});

test.each([
  ["all-black-dots-given", { negative: ["ratio"] }],
  ["all-white-dots-given", { nonconsecutive: true }],
  ["all-dots-given", { nonconsecutive: true, negative: ["ratio"] }],
])("beside a dot, %s is read and written", (kind, fields) => {
  const puzzle = readOne(linkTo({ ratio: [{ cells: ["R1C1", "R1C2"] }], ...fields }));
  expect(puzzle.rules).toEqual([{ kind: "black-dot", cells: [0, 1] }, { kind }]);
  expect(readOne(writeFPuzzlesLink(puzzle))).toEqual(puzzle);
});

describe("a link as people paste it", () => {
  const expected = generatePuzzle({ rules: ["thermometer", "kropki"], level: "easy", seed: 1 });
  const wrapped = (link: string, between: string) => link.match(/.{1,72}/g)!.join(between);
  const forms: Record<string, (link: string) => string> = {
    "not escaped": decodeURIComponent,
    "inside a mail filter's link": (link) => `https://example.org/?url=${encodeURIComponent(link)}&data=05`,
    "with spaces for +": (link) => decodeURIComponent(link).replaceAll("+", " "),
    "in a sentence": (link) => `Try ${link} and tell me your time.`,
    "in Markdown, before a full stop": (link) => `[Today's](${link}).`,
    "in angle brackets": (link) => `<${link}>`,
    "with settings": (link) => `${link}${link.includes("?") ? "&" : "?"}setting-nogrid=1`,
    "without its padding": (link) => link.replace(/(=|%3D)+$/, ""),
    wrapped: (link) => `Here:\r\n${wrapped(link, "\r\n")}\r\n\r\nEnjoy`,
    "wrapped and quoted": (link) => `> ${wrapped(link, "\n> ")}`,
    "wrapped, in a box of one line": (link) => wrapped(link, " "),
  };
  test.each(Object.keys(forms))("%s", (form) => {
    expect(writeFPuzzlesLink(expected)).toContain("+");
    for (const write of [writeFPuzzlesLink, writeSudokuPadLink])
      expect(readOne(forms[form](write(expected)))).toEqual(expected);
  });

  test("at each of SudokuPad's addresses, or at none", () => {
    const [, payload] = writeSudokuPadLink(expected).split("fpuzzles");
    for (const start of [
      "https://beta.sudokupad.app/fpuz",
      "sudokupad.app/scf?puzzleid=fpuzzles",
      "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles",
      "fpuz",
    ])
      expect(readOne(start + payload)).toEqual(expected);
  });

  test("one that is cut short says so, and takes no puzzle after it", () => {
    const [cut, next, ...rest] = scanPuzzles(
      `${writeSudokuPadLink(expected).slice(0, -40)}\n${PUZZLE.replaceAll(".", "0")}`,
    );
    expect([cut.error?.details, next, rest]).toEqual([
      { format: "SudokuPad" },
      { line: 2, puzzle: readOne(PUZZLE) },
      [],
    ]);
  });

  test.each(["abc123", "fpuzzlesyhkyz63b", "scf12ab", "sclera/my-puzzle", "?puzzleid=abc123"])(
    "%s is a short link",
    (id) => {
      expect(faultOf(`https://sudokupad.app/${id}`)).toMatchObject({ fault: "short-link" });
    },
  );
});

test("a link that is too long, or unpacks to too much, is refused", () => {
  expect(faultOf(`https://f-puzzles.com/?load=N4Ig${"A".repeat(20_000)}`)).toMatchObject({
    fault: "long-link",
  });
  expect(faultOf(linkTo({ title: "a".repeat(1_000_001) }))).toMatchObject({ fault: "long-link" });
});

test("a rule that the sites cannot say is not written", () => {
  const givens = new Array(36).fill(0);
  expect(() =>
    writeFPuzzlesLink({ givens, rules: [{ kind: "little-killer", cells: [7, 14], sum: 5 }] }),
  ).toThrow(/little-killer/);
});

test("SudokuWiki's strings give a jigsaw's regions and a killer's cages", () => {
  const cells = [...new Array(81).keys()];
  const pack = (width: number, of: (cell: number) => number) =>
    cells.map((cell) => of(cell).toString(36).padStart(width, "0")).join("");
  const row = (cell: number) => Math.floor(cell / 9);
  expect(
    readOne(`J9B${pack(3, (cell) => (row(cell) << 10) + (cell === 0 ? 4 : cell === 1 ? 14 : 529))}`),
  ).toEqual({
    givens: cells.map((cell) => (cell === 0 ? 4 : 0)),
    regions: cells.map(row),
  });
  const cages = [...new Array(9).keys()].map((at) => ({
    sum: 45,
    cells: cells.filter((cell) => row(cell) === at),
  }));
  const sumOf = (cell: number) => (cell % 9 ? 0 : 45);
  expect(readOne(`L9B${pack(4, (cell) => ((row(cell) % 2) << 16) + (sumOf(cell) << 10))}`).cages).toEqual(
    cages,
  );
  const code = `${cells.map((cell) => 1 + (row(cell) % 2)).join("")},${cells.map((cell) => `${sumOf(cell)}`.padStart(2, "0")).join("")}`;
  expect(readOne(`https://www.sudokuwiki.org/killersudoku.aspx?bd=${code}`).cages).toEqual(cages);
});
