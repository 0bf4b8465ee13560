import lz from "lz-string";
import { type Family, generatePuzzle, type Puzzle, solve } from "../../../../src/puzzles/sudoku/engine";
import { readOne } from "../../../../src/puzzles/sudoku/engine/readOne";
import { scanPuzzles } from "../../../../src/puzzles/sudoku/engine/text/read";
import { PUZZLE } from "../../../support/sudoku";

const linkTo = (board: object | string) =>
  `https://sudokupad.app/scl${lz.compressToBase64(typeof board === "string" ? board : JSON.stringify(board))}`;
const faultOf = (text: string) => scanPuzzles(text)[0].error?.details;
const centre = (cell: number) => [Math.floor(cell / 6) + 0.5, (cell % 6) + 0.5];
const COLOURS: Record<string, string> = {
  whisper: "#67f067",
  renban: "#f067f0",
  palindrome: "#CFCFCF",
  thermometer: "#ccc",
};

/** A 6×6 as setters' tools draw it. */
function drawn(puzzle: Puzzle) {
  const [lines, arrows, overlays]: any[][] = [[], [], []];
  for (const { kind, cells = [], sum } of puzzle.rules as any[]) {
    const wayPoints = cells.map(centre);
    const [first, second] = wayPoints;
    const along = (share: number) =>
      first.map((at: number, axis: number) => at + share * (second[axis] - at));
    const disc = (center: number[], width: number, backgroundColor: string, rounded = true) =>
      overlays.push({ center, width, height: width, backgroundColor, rounded });
    if (COLOURS[kind]) lines.push({ wayPoints, color: COLOURS[kind] });
    if (kind === "thermometer") disc(first, 0.85, "#ccc");
    if (kind === "arrow") arrows.push({ wayPoints: [along(0.3), ...wayPoints.slice(1)] });
    if (kind === "odd" || kind === "even") disc(first, 0.7, "#CFCFCF", kind === "odd");
    if (kind.endsWith("-dot")) disc(along(0.5), 0.3, kind === "white-dot" ? "#FFFFFF" : "#000000");
    if (kind === "x" || kind === "v") overlays.push({ center: along(0.5), text: kind.toUpperCase() });
    if (sum !== undefined) overlays.push({ center: along(-1), text: sum });
    if (kind === "little-killer") arrows.push({ wayPoints: [along(-0.7), along(-0.52)] });
  }
  const cells = [0, 1, 2, 3, 4, 5].map((row) =>
    Array.from(puzzle.givens)
      .slice(6 * row, 6 * row + 6)
      .map((value) => (value ? { value } : {})),
  );
  return { cells, lines, arrows, overlays, metadata: { solution: solve(puzzle).solution!.join("") } };
}

const inOrder = ({ rules = [] }: Puzzle) =>
  rules
    .map(
      (rule: any) =>
        `${rule.kind} ${rule.sum} ${/dot|^[xv]$/.test(rule.kind) ? [...rule.cells].sort() : rule.cells}`,
    )
    .sort();
const made = (family: Family) => generatePuzzle({ size: 6, rules: [family], level: "medium", seed: 1 });

test.each<Family>([
  "thermometer",
  "arrow",
  "whisper",
  "renban",
  "palindrome",
  "odd-even",
  "kropki",
  "xv",
  "sandwich",
  "little-killer",
])("a drawn %s is read where the setter's solution bears it out, and refused without that", (family) => {
  const puzzle = made(family);
  expect(inOrder(readOne(linkTo(drawn(puzzle))))).toEqual(inOrder(puzzle));
  expect(faultOf(linkTo({ ...drawn(puzzle), metadata: {} }))).toMatchObject({ fault: "drawn-rules" });
});

test("a drawing that means something else, or that is not known, is not guessed at", () => {
  const board = drawn(made("whisper"));
  for (const color of ["#f067f0", "#ffa500"])
    expect(
      faultOf(linkTo({ ...board, lines: board.lines.map((line) => ({ ...line, color })) })),
    ).toMatchObject({ fault: "drawn-rules" });
  expect(faultOf(linkTo({ ...board, foglight: [[0, 0]] }))).toMatchObject({ rule: "fog of war" });
  expect(faultOf(linkTo({ ...board, global: ["antiqueen"] }))).toMatchObject({ rule: "antiqueen" });
});

test("the abbreviated form gives digits, cages and flags, whatever its words hold", () => {
  const text =
    "{id:'a',cs:50,ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'4',given:f}]],global:['antiknight']," +
    "ca:[{ce:[[0,1],[0,2]],v:5,unique:t,c:#0},{v:'rules: It\\'s [,] a:t, {ce:1}\\n\\\\'},{ce:[[0,2],[1,2]],v:5,c1:CFCFCF}]}";
  expect(faultOf(linkTo(text))).toMatchObject({ fault: "two-cages" });
  expect(
    readOne(linkTo(text.replace("[[0,2],[1,2]],v:5", "[[0,3],[1,3]],v:5").replace("[,,,],", "[,,{v:2},],"))),
  ).toEqual({
    givens: [1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    cages: [
      { sum: 5, cells: [1, 2] },
      { sum: 5, cells: [3, 7] },
    ],
    rules: [{ kind: "anti-knight" }],
  });
});

test("scf gives a 9×9, with its diagonals and windows, and takes no rule from a title", () => {
  const runs = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  const code = PUZZLE.replaceAll(".", "0").replace(
    /.0{0,5}/g,
    (run) => runs[10 * run.length - 10 + Number(run[0])],
  );
  const link = `https://sudokupad.app/scf${code}`;
  for (const form of [link, `(${link}).`, `${link}*tw%20**x*ax`])
    expect(readOne(form)).toEqual(readOne(PUZZLE));
  const sparse = readOne(`https://sudokupad.app/scfp${"o".repeat(12)}K*wxtTitle`);
  expect([sparse.givens[0], sparse.diagonals, sparse.rules?.length]).toEqual([1, true, 4]);
  expect(faultOf(link.slice(0, -3))).toEqual({ format: "SudokuPad" });
  expect(faultOf(`${link}*q`)).toMatchObject({ rule: "scf q" });
});
