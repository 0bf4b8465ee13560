// Minesweeper for books: a logic puzzle with one answer.
import { cellOf } from "../../../print/layout/area";
import { plainGrid } from "../../../print/layout/grid";
import type { Printable } from "../../../print/printable";
import { squareFingerprint } from "../../../print/puzzles/fingerprint";
import {
  type PaperClues,
  PAPER_LEVELS,
  type PaperLevel,
  cluesOf,
  paperPuzzle,
} from "../engine/generate/paper";
import { printWords } from "../words/print";

export interface PaperPuzzle {
  readonly numbers: PaperClues;
  readonly mines: number;
}

// In a workbook a mine is a 1 and a clear cell a 0, which must not look like the printed numbers.
const AS_MARKS = '[=1]"●";[=0]"·";General';
const _ = null;
const EXAMPLE = {
  kind: { puzzle: "minesweeper", size: 4, variant: "" },
  puzzle: { numbers: [1, _, _, 0, 1, 1, 2, _, _, _, _, _, 1, _, 2, _], mines: 3 },
  solution: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0],
  cell: 1,
};

export const minesweeperPrintable: Printable<PaperPuzzle> = {
  id: "minesweeper",
  sizes: [6, 7, 8, 9, 10, 12],
  usualSize: 8,
  variantsOf: () => [""],
  levelsOf: () => PAPER_LEVELS,
  name: (words) => printWords(words).name,
  instructions(words) {
    const { rules, tips, example } = printWords(words);
    return { rules, tips, example: { ...EXAMPLE, text: example } };
  },

  make(kind, level, random) {
    const { numbers, mined } = paperPuzzle(kind.size, level as PaperLevel, random);
    const blanks = numbers.filter((number) => number === null).length;
    return {
      kind,
      puzzle: { numbers, mines: mined.filter(Boolean).length },
      solution: mined,
      level,
      rating: PAPER_LEVELS.indexOf(level as PaperLevel) + blanks / numbers.length,
      fingerprint: squareFingerprint(numbers),
    };
  },

  needs: () => ({ cell: 19, digits: 1, noteLines: 1 }),
  draw({ puzzle, solution }, look, isAnswer) {
    const marks = Array.from(solution, (isMine) => (isMine ? "●" : ""));
    return isAnswer
      ? plainGrid(puzzle.numbers, look, marks)
      : plainGrid(puzzle.numbers, { ...look, entry: { ...look.entry, format: AS_MARKS } });
  },
  note: (words, { puzzle }, isTyped) => printWords(words).note(puzzle.mines, isTyped),
  exercise: (words, _kind, { numbers }, grid) => ({
    blanks: numbers.flatMap((number, cell) => (number === null ? cellOf(grid, cell) : [])),
    accepts: { kind: "whole", min: 0, max: 1 },
    rules: cluesOf(numbers)
      .filter(({ cells }) => cells.length > 0)
      .map(({ cells, need }) => ({ kind: "sum", cells: cells.map((cell) => cellOf(grid, cell)), sum: need })),
    refused: printWords(words).refused,
  }),
};
