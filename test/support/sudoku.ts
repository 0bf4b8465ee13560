// Puzzles and a checker for the tests of actions. Nothing here uses the engine.
export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** The same puzzle with a 1 in D3: nothing clashes, but it cannot be finished. */
export const UNSOLVABLE = `531${PUZZLE.slice(3)}`;
export const SEVERAL = PUZZLE.slice(0, 45).padEnd(81, ".");
/** Singles get nowhere in it: its first step only rules candidates out. */
export const HARD = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

export const digitsOf = (line: string) => [...line].map((mark) => Number(mark) || 0);
/** Letters stay letters. */
export const rowsOf = (line: string) =>
  line
    .match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g"))!
    .map((row) => [...row].map((mark) => Number(mark) || mark.replace(/[.0]/, "")));
export const lineOf = (rows: unknown[][]) =>
  rows
    .flat()
    .map((value) => value || ".")
    .join("");
export const addressOf = (cell: number) => `${"BCDEFGHIJ"[cell % 9]}${3 + Math.floor(cell / 9)}`;

export function solves(solution: string, puzzle: string) {
  const seen = [...solution].flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    return [`r${row}`, `c${column}`, `b${row - (row % 3)}${column - (column % 3)}`].map(
      (unit) => `${unit}=${digit}`,
    );
  });
  const keepsGivens = [...puzzle].every((mark, cell) => mark === "." || mark === solution[cell]);
  return /^[1-9]{81}$/.test(solution) && new Set(seen).size === 243 && keepsGivens;
}
