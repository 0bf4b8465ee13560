// The magic square functions are loaded at their first call, with the fractions that they need.
import type { Cell } from "../../../excel/functions/call";
import type { ExerciseArguments } from "./exercise";
import type { SquareArguments } from "./square";

export const square = async (...given: SquareArguments): Promise<Cell[][]> =>
  (await import("./square")).square(...given);

export const check = async (...given: ExerciseArguments): Promise<Cell[][]> =>
  (await import("./exercise")).check(...given);

export const completion = async (...given: ExerciseArguments): Promise<Cell[][]> =>
  (await import("./exercise")).completion(...given);
