import type { PuzzleModule } from "../puzzles/module";

export function registerFunctions(puzzles: readonly PuzzleModule[]): void {
  if (typeof CustomFunctions === "undefined") return;
  for (const { name, load } of puzzles.flatMap(({ functions }) => functions))
    CustomFunctions.associate(name, async (...given: never[]) => (await load())(...given));
}
