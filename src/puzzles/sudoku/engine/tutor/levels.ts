export type Level = "easy" | "medium" | "hard" | "expert";

export const LEVELS: readonly Level[] = ["easy", "medium", "hard", "expert"];

export const HIGHEST_RATING: Readonly<Record<Level, number>> = {
  easy: 1.5,
  medium: 2.8,
  hard: 4.4,
  expert: Infinity,
};

export const levelOf = (rating: number): Level =>
  LEVELS.find((level) => rating <= HIGHEST_RATING[level]) ?? "expert";

/** The ratings that a new puzzle can be asked to reach. Random puzzles all but never lie outside them. */
export const LOWEST_TO_GENERATE = 1.2;
export const HIGHEST_TO_GENERATE = 9.0;
