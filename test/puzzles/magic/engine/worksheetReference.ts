// Searches for the answers to a worksheet's questions, in whole numbers. They share no code with the engine.
import { isMagic, lines, range, sum, toSquare } from "./reference";

type Partial = (number | null)[][];

/** Every way to put `list` into the blanks so that all lines have one sum. */
export function answersFrom(puzzle: Partial, list: number[]): number[][][] {
  const cells = puzzle.flat();
  const target = (sum(cells.map((cell) => cell ?? 0)) + sum(list)) / puzzle.length;
  const cellLines = lines(toSquare(range(cells.length)));
  const answers: number[][][] = [];
  const search = (unused: number[]) => {
    const blanks = cellLines.map((line) => line.filter((cell) => cells[cell] === null));
    if (
      cellLines.some(
        (line, index) => blanks[index].length === 0 && sum(line.map((cell) => cells[cell]!)) !== target,
      )
    )
      return;
    if (unused.length === 0) return void answers.push(toSquare([...cells] as number[]));
    const [[cell]] = blanks.filter((open) => open.length > 0).sort((a, b) => a.length - b.length);
    for (const number of unused) {
      cells[cell] = number;
      search(unused.filter((other) => other !== number));
    }
    cells[cell] = null;
  };
  search(list);
  return answers;
}

/** The square that subtraction forces, whatever numbers are allowed, if it forces one. */
export function answersBySubtraction(puzzle: Partial, stated?: number): number[][] | undefined {
  const cells = puzzle.flat();
  const full = lines(puzzle).find((line) => !line.includes(null));
  const target = stated ?? (full && sum(full as number[]));
  while (target !== undefined && cells.includes(null)) {
    const line = lines(toSquare(range(cells.length))).find(
      (own) => own.filter((cell) => cells[cell] === null).length === 1,
    );
    if (!line) break;
    cells[line.find((cell) => cells[cell] === null)!] = target - sum(line.map((cell) => cells[cell] ?? 0));
  }
  return cells.includes(null) ? undefined : toSquare(cells as number[]);
}

/** Every magic square, of any sum, that differs in one cell. Its sum is that of a row which did not change. */
export function repairsOf(puzzle: Partial): number[][][] {
  const rows = puzzle as number[][];
  return rows.flat().flatMap((number, cell) => {
    const row = Math.floor(cell / rows.length);
    const change = sum(rows[(row + 1) % rows.length]) - sum(rows[row]);
    const mended = toSquare(rows.flat().map((own, index) => (index === cell ? number + change : own)));
    return change !== 0 && isMagic(mended) ? [mended] : [];
  });
}
