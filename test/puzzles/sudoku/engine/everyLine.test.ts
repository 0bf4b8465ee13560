// The reader's rule: every line is part of a puzzle, or plainly words, or reported.
import fc from "fast-check";
import { PuzzleError, generatePuzzle, scanPuzzles, writePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { needsDiagonals } from "../../../../src/puzzles/sudoku/engine/diagnose";
import { isHeading } from "../../../../src/puzzles/sudoku/engine/lineResult";
import { writeGrid } from "../../../../src/puzzles/sudoku/engine/text/write";
import { writeLink } from "../../../../src/game/links";
import { PUZZLE, ROWS, zeros } from "./layouts";

const told = (text: string) =>
  scanPuzzles(text).map(({ line, puzzle, error }) => [
    line,
    puzzle ? writePuzzle(puzzle) : (error.details.fault ?? error.code),
  ]);

const poolOf = (size: number) =>
  Array.from({ length: 8 }, (_, seed) => writePuzzle(generatePuzzle({ size, seed, level: "easy" })));
const POOLS = [4, 6, 9].map(poolOf).map((pool) => [...new Set(pool)]);

const rowsOf = (line: string) => line.match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g"))!;
const cellsOf = (row: string, separator: string) =>
  [...row].map((cell) => cell.replace(".", "")).join(separator);
const runs = (line: string) =>
  line.replace(/\.{1,20}|\d(?=\d)/g, (run) => (run[0] === "." ? (run.length + 9).toString(36) : `${run}_`));
const boxOf = (line: string) => ({ 16: "2x2", 36: "2x3", 81: "3x3" })[line.length];

/** `@` marks the text that may be damaged: it runs to the next `@` or the line's end. */
const FORMATS: Record<
  string,
  { head?: string; tail?: string; write(line: string, index: number): string[] }
> = {
  bare: { write: (line) => [`@${line}`] },
  titled: { head: "My puzzles", write: (line) => [`@${line}`] },
  "titled each": { write: (line, index) => [`Puzzle ${index + 1}`, `@${line}`, ""] },
  numbered: { write: (line, index) => [`${index + 1}.`, `@${line}`] },
  CSV: { head: "id,puzzle,rating", write: (line, index) => [`${index},@${line}@,2.5`] },
  "quoted CSV": { head: "id;puzzle;note", write: (line, index) => [`${index};"@${zeros(line)}@";"a`, 'b"'] },
  XML: { head: "<opensudoku>", tail: "</opensudoku>", write: (line) => [`<game data="@${zeros(line)}@"/>`] },
  "JSON Lines": { write: (line, id) => [`{"id":${id},"puzzle":"@${line}@"}`] },
  JSON: { head: "[", tail: "null]", write: (line) => [`{"puzzle": "@${line}@"},`] },
  Solo: { head: "Games", write: (line) => [`${boxOf(line)}:@${runs(line)}`] },
  links: {
    head: "Links",
    write: (line) => [writeLink("https://example.com/", "sudoku", line).replace("#1.", "#1.@")],
  },
  stacked: { write: (line) => rowsOf(line).map((row) => `@${row}`) },
  "grids apart": { write: (line) => [...rowsOf(line).map((row) => `@${row}`), ""] },
  Euler: { write: (line, index) => [`Grid ${index}`, ...rowsOf(zeros(line)).map((row) => `@${row}`)] },
  tables: { write: (line) => [...rowsOf(line).map((row) => `@${cellsOf(row, ",")}`), ""] },
  drawn: {
    write: (line) => [
      ...writeGrid({ givens: [...zeros(line)].map(Number) })
        .replace(/^\|/gm, "@|")
        .split("\n"),
      "",
    ],
  },
  lists: { write: (line) => [...rowsOf(zeros(line)).map((row) => `[@${[...row].join(", ")}@],`), ""] },
};

const DAMAGES: ((text: string, at: number) => string)[] = [
  (text, at) => text.slice(0, Math.min(4 + (at % text.length), text.length - 2)),
  (text, at) => `${text.slice(0, at % text.length)}k${text.slice((at % text.length) + 1)}`,
  (text) => text.replace(/[\d.]/, "").replace(/[\d.,]/, ""),
];

test.each(Object.keys(FORMATS))("in a damaged list as %s, each puzzle is right or reported", (name) => {
  const { head, tail, write } = FORMATS[name];
  const damage = fc.option(fc.tuple(fc.constantFrom(...DAMAGES), fc.nat(200), fc.nat(20)), { freq: 2 });
  const lists = fc
    .constantFrom(...POOLS)
    .chain((pool) => fc.shuffledSubarray(pool, { minLength: 2 }))
    .chain((lines) => fc.tuple(...lines.map((line) => fc.tuple(fc.constant(line), damage))));
  const property = fc.property(lists, (list) => {
    const lines = head ? [head] : [];
    const parts = list.map(([puzzle, harm], index) => {
      const written = write(puzzle, index);
      const open = [...written.keys()].filter((at) => written[at].includes("@"));
      const first = lines.length + 1;
      written.forEach((line, at) => {
        const [before, text = "", after = ""] = line.split("@");
        const isHit = harm && at === open[harm[2] % open.length];
        lines.push(before + (isHit ? harm[0](text, harm[1]) : text) + after);
      });
      return { puzzle, harm, first, last: lines.length };
    });
    const text = [...lines, tail ?? ""].join("\n");
    const entries = scanPuzzles(text);
    const found = entries.flatMap(({ puzzle }) => (puzzle ? writePuzzle(puzzle) : []));
    const isReported = ({ first, last }) =>
      entries.some(({ line, error }) => error && line >= first && line <= last);
    const lost = parts.filter((part) => !found.includes(part.puzzle) && !(part.harm && isReported(part)));
    const invented = found.filter((puzzle) => !parts.some((part) => part.puzzle === puzzle));
    if (lost.length + invented.length > 0)
      throw new Error(JSON.stringify({ text, lost: lost.map(({ first }) => first), invented }));
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 60) });
});

test("a row that is missing from stacked grids costs only its own", () => {
  const [one, two, three] = POOLS[2];
  const rows = [...rowsOf(one), ...rowsOf(two).slice(0, 4), ...rowsOf(two).slice(5), ...rowsOf(three)];
  expect(told(rows.join("\n"))).toEqual([
    [1, one],
    [10, "wrong-size"],
    [18, three],
  ]);
});

test("an empty column inside a table is the puzzle's own", () => {
  const line = "385..7.42...2....594....3...2......3...7.5...5......1...1....296....8...27.1..468";
  const rows = rowsOf(line).map((row) => cellsOf(row, ","));
  expect(told(rows.map((row) => `${row},`).join("\n"))).toEqual([[1, line]]);
  expect(told([rows[0], "", ...rows.slice(1)].join("\n"))).toEqual([[1, line]]);
});

test("a puzzle that is cut short is not replaced by the solution beside it", () => {
  const solution = "154826739397415862628937451915782643473659218862143597286591374749368125531274986";
  expect(told(`7,..4....3..9,${solution}`)).toEqual([[1, "wrong-size"]]);
});

test.each([
  "2026-01-02 to 2026-01-09",
  "1/2/2026 - 8/2/2026",
  "Week 3,,2026-01-02,,,,,,",
  "2026年1月2日",
  "9x9",
])("the heading %j is no bad row", (heading) => {
  expect(told([heading, ...ROWS].join("\n"))).toEqual([[2, PUZZLE]]);
  expect(told([heading, PUZZLE].join("\n"))).toEqual([[2, PUZZLE]]);
  expect(isHeading(heading)).toBe(true);
});

test("a link's page gives its rule, or is refused for it", () => {
  const page = (name: string, query = `bd=${zeros(PUZZLE)}`) =>
    scanPuzzles(`https://www.sudokuwiki.org/${name}?${query}`)[0];
  const sparse = "1".padEnd(81, "0");
  expect(page("SudokuX.aspx", `bd=${sparse}`).puzzle).toMatchObject({ diagonals: true });
  expect(page("Windoku.aspx", `bd=${sparse}`).puzzle!.rules).toHaveLength(4);
  const map = [..."123456789"].map((name) => name.repeat(9)).join("");
  expect(page("jigsaw.aspx", `shape=33&bd=${sparse}&jigmap=${map}`).puzzle!.regions![80]).toBe(8);
  expect(page("jigsaw.aspx").error!.details).toEqual({ fault: "page-rule", rule: "jigsaw" });
  expect(writePuzzle(page("sudoku.htm").puzzle!)).toBe(PUZZLE);
  expect(writePuzzle(page("sudoku.htm", `bd=S9B${zeros(PUZZLE).replace(/./g, "0$&")}`).puzzle!)).toBe(PUZZLE);
});

test("a grid that lacks only its diagonals is known", () => {
  const { givens } = generatePuzzle({ diagonals: true, level: "medium", seed: 1 });
  expect([needsDiagonals({ givens }), needsDiagonals({ givens: [1, ...Array(80).fill(0)] })]).toEqual([
    true,
    false,
  ]);
});

test("deep JSON and unrelated tables are refused in few words", () => {
  expect(told("[".repeat(20_000) + "]".repeat(20_000))).toEqual([[1, "deep-json"]]);
  expect(told("Ann,Leeds,34,2.5\n".repeat(2000))).toEqual([[1, "wrong-size"]]);
  const numbers = told(`${"1024.5,20481\n".repeat(2000)}${PUZZLE}`);
  expect([numbers.length, ...numbers.slice(-2)]).toEqual([
    102,
    [expect.any(Number), "unrelated"],
    [2001, PUZZLE],
  ]);
});

test("lists of every format, cut and spliced, give puzzles and PuzzleErrors only", () => {
  const texts = Object.values(FORMATS).map(({ head, tail, write }) =>
    [head, ...POOLS[2].slice(0, 2).flatMap(write), tail].join("\n").replaceAll("@", ""),
  );
  const piece = fc
    .tuple(fc.constantFrom(...texts), fc.nat(250), fc.nat(250))
    .map(([text, from, length]) => text.substr(from % 3 ? 0 : from, length));
  const property = fc.property(
    fc.array(fc.oneof(piece, fc.json(), fc.string({ unit: "binary" })), { maxLength: 4 }),
    (pieces) => {
      const entries = scanPuzzles(pieces.join(""));
      return (
        entries.length > 0 && entries.every(({ puzzle, error }) => puzzle ?? error instanceof PuzzleError)
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25 * Number(process.env.RUNS ?? 60) });
});
