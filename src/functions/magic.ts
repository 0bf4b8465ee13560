// The magic square functions are loaded at their first call, with the fractions that they need.
import type { Cell } from "./call";
import type { ExerciseArguments } from "./magicExercise";
import type { SquareArguments } from "./magicSquare";

export const square = async (...given: SquareArguments): Promise<Cell[][]> =>
  (await import("./magicSquare")).square(...given);

export const check = async (...given: ExerciseArguments): Promise<Cell[][]> =>
  (await import("./magicExercise")).check(...given);

export const completion = async (...given: ExerciseArguments): Promise<Cell[][]> =>
  (await import("./magicExercise")).completion(...given);
