import { writeGrid, writePencilGrid, writePuzzle } from "../text/write";
import type { GameState } from "./game";
import { candidatesIn, digitsIn } from "./position";

export const COPY_FORMS = ["line", "grid", "pencil"] as const;
export type CopyForm = (typeof COPY_FORMS)[number];

/** The position as text that `readPuzzles` takes. In a pencil-mark grid, a blank with no marks has its candidates. */
export function writePosition(state: GameState, form: CopyForm): string {
  const { position } = state;
  const puzzle = { ...state.puzzle, givens: digitsIn(position) };
  if (form !== "pencil") return form === "line" ? writePuzzle(puzzle) : writeGrid(puzzle);
  const candidates = position.entries.map(({ digit, marks }, cell) => {
    if (digit !== 0) return [];
    return marks.length > 0 ? [...marks] : candidatesIn(state, position, cell);
  });
  return writePencilGrid({ ...puzzle, candidates });
}
