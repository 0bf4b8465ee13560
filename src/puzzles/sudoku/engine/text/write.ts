// Puzzles as text. `readPuzzles` reads each of these forms.
import type { Grid } from "../grid";
import { type Puzzle, asPuzzle, requirePuzzle, sizeOfPuzzle } from "../puzzle";
import { hasRules } from "../rules";
import { writeRules } from "../rules/text";
import { BOXES, SYMBOLS } from "../units";

export { SYMBOLS };

export const symbolsOf = (digits: ArrayLike<number>): string =>
  Array.from(digits, (digit) => SYMBOLS[digit]).join("");

/**
 * One line that holds the whole puzzle: a character for each cell, and then a part for each further rule, as in
 * `..3.~regions:1122~diagonals~cages:7=0+1_3=2+3~marks:12_124__4`. It has no space, comma or quote, so it stays one
 * field in a CSV file and needs no escaping in a link.
 */
export function writePuzzle(input: Grid | Puzzle): string {
  requirePuzzle(input);
  const puzzle = asPuzzle(input);
  const { givens, candidates } = puzzle;
  return [
    symbolsOf(givens),
    ...writeRules(puzzle),
    candidates && `marks:${Array.from(candidates, (digits) => symbolsOf(digits ?? [])).join("_")}`,
  ]
    .filter(Boolean)
    .join("~");
}

/** A grid drawn with bars and rules. */
export function writeGrid(puzzle: Puzzle): string {
  return drawn(puzzle, [...symbolsOf(puzzle.givens)]);
}

/** As forums and solvers exchange a position: each blank shows its `candidates`, or else every digit. */
export function writePencilGrid(puzzle: Puzzle): string {
  const everyDigit = SYMBOLS.slice(1, sizeOfPuzzle(puzzle) + 1);
  const marksOf = (cell: number): string => symbolsOf(puzzle.candidates?.[cell] ?? []) || everyDigit;
  const cells = Array.from(puzzle.givens, (digit, cell) => (digit ? SYMBOLS[digit] : marksOf(cell)));
  return drawn(puzzle, cells);
}

/** A drawing cannot show further rules, so where there are any, the puzzle's line goes above it. */
function drawn(puzzle: Puzzle, cells: string[]): string {
  const size = sizeOfPuzzle(puzzle);
  const box = (!puzzle.regions && BOXES[size]) || { rows: size, columns: size };
  const width = Math.max(...cells.map(({ length }) => length));
  const rows = chunks(cells, size).map((row) => {
    const boxes = chunks(row, box.columns).map((part) => part.map((cell) => cell.padEnd(width)).join(" "));
    return `| ${boxes.join(" | ")} |`;
  });
  const rule = rows[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  const isPlain = !hasRules(puzzle);
  const bands = chunks(rows, box.rows).flatMap((band) => [...band, rule]);
  return [...(isPlain ? [] : [writePuzzle(puzzle)]), rule, ...bands].join("\n");
}

export function chunks<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}
