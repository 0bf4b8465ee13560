// The ways on for a game whose sheet no longer shows its givens.
import { writeEntry } from "../../../engines/sudoku/entries";
import { cellOf } from "../../../excel/address";
import { values } from "../../../excel/operations";
import { Refusal } from "../../../excel/refusal";
import type { Visit } from "../../../excel/visit";
import { frameFor } from "../../../sheet/sudoku/frame";
import { action, sheetAction } from "../../action";
import type { Outcome } from "../../outcome";
import type { SudokuCode } from "../codes";
import { entryFonts } from "../gridCells";
import { addSudokuSheet, remark } from "../report";
import { readSudokuSheet } from "../sheet";
import { NEW_SHEET } from "../state";
import { gameOn } from "./games";
import { storedGame } from "./records";
import { MOST_TYPED_AT_ONCE, type SheetGame } from "./sheetGame";

async function continueOnNewSheet(
  visit: Visit,
  { state: old, sitting, record }: SheetGame,
): Promise<Outcome> {
  const state = { ...old, ...NEW_SHEET };
  const { entries } = sitting.view.state.position;
  const { grid, size } = frameFor(state.puzzle.givens);
  const rows = Array.from({ length: size }, (_, row) =>
    entries.slice(size * row, size * (row + 1)).map(writeEntry),
  );
  const message = visit.words.sudokuPlay.continued;
  const after = [
    values(grid, rows),
    entryFonts(state, entries),
    storedGame.save({ ...record, id: `${record.id}+` }),
  ];
  await addSudokuSheet(visit, state, message, { after });
  return { tone: "success", code: "mended", message };
}

export const continueSudokuElsewhere = action(continueOnNewSheet);

/** A slip or two is simply mended. More may be another puzzle, so the person is asked. */
export const restoreGivens = sheetAction(async (visit, game: SheetGame) => {
  if (visit.choice === "new-sheet") return continueOnNewSheet(visit, game);
  visit.origin.sheetId = game.sheetId;
  const found = await readSudokuSheet(visit);
  const { sudoku, sudokuPlay } = visit.words;
  const changed = gameOn(visit, found)?.game === game ? game.obstacles.get().changedGivens : [];
  if (changed.length === 0) throw new Refusal<SudokuCode>("stale-offer", sudoku.staleOffer);
  const { cells, frame, state } = found;
  const givens = cells.change(
    changed.map((cell) => ({ at: cellOf(frame.grid, cell), to: state.puzzle.givens[cell] })),
    (at) => changed.length <= MOST_TYPED_AT_ONCE && typeof cells.entry(at) === "number",
  );
  return remark(
    visit,
    found,
    { tone: "success", code: "mended", message: sudokuPlay.givensRestored },
    { needed: [givens] },
  );
});
