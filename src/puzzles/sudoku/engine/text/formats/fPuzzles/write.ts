// A puzzle as a link to f-puzzles or SudokuPad.
import lz from "lz-string";
import { PuzzleError } from "../../../../../../common/errors";
import type { Grid } from "../../../grid";
import { type Puzzle, asPuzzle, requirePuzzle, sizeOfPuzzle } from "../../../puzzle";
import { type Rule, cellsOfRule } from "../../../rules";
import { boxRegions } from "../../../units";
import { chunks } from "../../write";
import { DOTS, FLAGS, FORMAT, LINES, usualRegions } from "./fields";

/** The sites draw these two only if they are told how. */
const DRAWN: Record<string, object | undefined> = {
  renban: { outlineC: "#C060C0", width: 0.4, isNewConstraint: true, fromConstraint: "Renban" },
  whispers: { outlineC: "#60C060", width: 0.3, isNewConstraint: true, fromConstraint: "Whispers" },
};

const cannotSay = (rule: string): PuzzleError =>
  new PuzzleError("bad-shape", `${FORMAT} has no way to say this ${rule}`, {
    details: { fault: "no-field", rule },
  });

const fieldIn = (table: Record<string, string>, kind: string): string | undefined =>
  Object.keys(table).find((field) => table[field] === kind);

const nameAt = (row: number, column: number): string => `R${row + 1}C${column + 1}`;

/** The place outside the grid from which these cells run in a straight line to the far edge. */
function outsideOf(cells: readonly number[], size: number): { cell: string; direction: string } | undefined {
  const isInside = (row: number, column: number): boolean =>
    Math.min(row, column) >= 0 && Math.max(row, column) < size;
  const [row, column] = [Math.floor(cells[0] / size), cells[0] % size];
  for (const [down, across] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ]) {
    const line: number[] = [];
    for (let at = 0; isInside(row + at * down, column + at * across); at++)
      line.push(cells[0] + at * (down * size + across));
    if (isInside(row - down, column - across) || String(line) !== String(cells)) continue;
    return {
      cell: nameAt(row - down, column - across),
      direction: ["U", "", "D"][down + 1] + ["L", "", "R"][across + 1],
    };
  }
  return undefined;
}

/** Entries for the lists of the JSON, or `true` for a flag. */
function entriesOf(rule: Rule, size: number): [field: string, entry: unknown][] {
  const cells = cellsOfRule(rule).map((cell) => nameAt(Math.floor(cell / size), cell % size));
  const [flag, line, dot] = [FLAGS, LINES, DOTS].map((table) => fieldIn(table, rule.kind));
  if (flag) return [[flag, true]];
  if (dot) return [[dot, { cells }]];
  if (line && DRAWN[line])
    return [
      [line, { lines: [cells] }],
      ["line", { lines: [cells], ...DRAWN[line] }],
    ];
  if (line) return [[line, { lines: [cells] }]];
  switch (rule.kind) {
    case "odd":
    case "even":
      return cells.map((cell) => [rule.kind, { cell }]);
    case "region":
      return [[cells.length === size ? "extraregion" : "killercage", { cells }]];
    case "greater":
      return [["thermometer", { lines: [cells.reverse()] }]];
    case "x":
    case "v":
      return [["xv", { cells, value: rule.kind.toUpperCase() }]];
    case "arrow":
      return [["arrow", { cells: [cells[0]], lines: [cells] }]];
    case "all-black-dots-given":
      return [["negative", "ratio"]];
    case "all-white-dots-given":
    case "non-consecutive":
      return [["nonconsecutive", true]];
    case "all-dots-given":
      return [
        ["nonconsecutive", true],
        ["negative", "ratio"],
      ];
    case "all-xv-given":
      return [["negative", "xv"]];
    case "sandwich":
      return [["sandwichsum", { cell: outsideOf(rule.cells, size)?.cell, value: `${rule.sum}` }]];
    case "little-killer": {
      const outside = outsideOf(rule.cells, size);
      if (outside?.direction.length === 2)
        return [["littlekillersum", { ...outside, cells, value: `${rule.sum}` }]];
    }
  }
  throw cannotSay(rule.kind);
}

function payloadOf(input: Grid | Puzzle): string {
  requirePuzzle(input);
  const puzzle = asPuzzle(input);
  const size = sizeOfPuzzle(puzzle);
  const { givens, regions = boxRegions(size), diagonals, cages = [], rules = [], candidates } = puzzle;
  const usual = usualRegions(size);
  const cells = Array.from(givens, (value, cell) => ({
    ...(value > 0 && { value, given: true }),
    ...(regions[cell] !== usual[cell] && { region: regions[cell] }),
    ...(value === 0 && candidates && { givenPencilMarks: candidates[cell] }),
  }));
  const board: Record<string, unknown> = {
    size,
    grid: chunks(cells, size),
    ...(diagonals && { "diagonal+": true, "diagonal-": true }),
  };
  const cageEntries = cages.map(({ sum, cells }): [string, unknown] => [
    "killercage",
    {
      cells: cells.map((cell) => nameAt(Math.floor(cell / size), cell % size)),
      ...(sum > 0 && { value: `${sum}` }),
    },
  ]);
  for (const [field, entry] of [...cageEntries, ...rules.flatMap((rule) => entriesOf(rule, size))])
    board[field] = entry === true || [...((board[field] ?? []) as unknown[]), entry];
  // There a dot exempts its pair, and here it does not.
  if (rules.some(({ kind }) => kind === "non-consecutive") && (board.ratio || board.difference))
    throw cannotSay("non-consecutive");
  return lz.compressToBase64(JSON.stringify(board));
}

/** Throws `bad-shape`, with the rule's name, if the site has no way to say one of the rules. */
export const writeFPuzzlesLink = (puzzle: Grid | Puzzle): string =>
  `https://www.f-puzzles.com/?load=${payloadOf(puzzle)}`;

export const writeSudokuPadLink = (puzzle: Grid | Puzzle): string =>
  `https://sudokupad.app/fpuzzles${encodeURIComponent(payloadOf(puzzle))}`;
