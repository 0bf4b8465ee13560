import type { Random } from "../../../../common/random";

export interface PracticePosition {
  givens: number[];
  candidates: number[][];
}

/** The same classic position in another of its trillion forms: digits renamed, lines reordered, perhaps flipped. */
export function disguise({ givens, candidates }: PracticePosition, random: Random): PracticePosition {
  const shuffledLines = (): number[] =>
    random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));
  const digits = [0, ...random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9])];
  const [rows, columns] = [shuffledLines(), shuffledLines()];
  const isFlipped = random.below(2) === 1;
  const sources = rows.flatMap((row) =>
    columns.map((column) => (isFlipped ? 9 * column + row : 9 * row + column)),
  );
  return {
    givens: sources.map((cell) => digits[givens[cell]]),
    candidates: sources.map((cell) => candidates[cell].map((digit) => digits[digit]).sort((a, b) => a - b)),
  };
}
