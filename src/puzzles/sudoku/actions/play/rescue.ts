// The ways on for a game whose sheet no longer shows its givens.
import { writeEntry } from "../../engine/entries";
import { isSameEntry } from "../../engine/play/position";
import { cellOf } from "../../../../excel/address";
import { values } from "../../../../excel/operations";
import { Refusal } from "../../../../excel/refusal";
import type { ActionContext } from "../../../../excel/actionContext";
import { frameFor } from "../../sheet/frame";
import { action, sheetAction } from "../../../../excel/actions/action";
import type { Outcome } from "../../../../excel/actions/outcome";
import type { SudokuCode } from "../codes";
import { entryFonts } from "../gridCells";
import { addSudokuSheet, remark } from "../report";
import { readSudokuSheet } from "../sheet";
import { NEW_SHEET } from "../state";
import { gameOn } from "./games";
import { storedGame } from "./records";
import type { SheetGame } from "./sheetGame";
import { playWords, sudokuWords } from "../../words";
import { MOST_TYPED_AT_ONCE } from "../../../../game/sheet/typedGame";
import { readGameGrid } from "./view";

async function continueOnNewSheet(context: ActionContext, game: SheetGame): Promise<Outcome> {
  const { state: old, runner } = game;
  const record = game.recordOf();
  const state = { ...old, ...NEW_SHEET };
  const { entries } = runner.view.state.position;
  const { grid, size } = frameFor(state.puzzle.givens);
  const rows = Array.from({ length: size }, (_, row) =>
    entries.slice(size * row, size * (row + 1)).map(writeEntry),
  );
  const message = playWords(context.words).continued;
  const after = [
    values(grid, rows),
    entryFonts(state, entries),
    storedGame.save({ ...record, id: `${record.id}+` }),
  ];
  await addSudokuSheet(context, state, message, { after });
  return { tone: "success", code: "mended", message };
}

export const continueSudokuElsewhere = action(continueOnNewSheet);

/** Puts the givens back, and with them the entries that were deleted or pushed aside in the same stroke. */
export const restoreGivens = sheetAction(async (context, sheetId: string) => {
  context.origin.sheetId = sheetId;
  const found = await readSudokuSheet(context);
  const sudoku = sudokuWords(context.words);
  const sudokuPlay = playWords(context.words);
  const game = gameOn(context, found);
  const changed = game?.obstacles.get().changedGivens ?? [];
  if (!game || changed.length === 0) throw new Refusal<SudokuCode>("stale-offer", sudoku.staleOffer);
  if (context.choice === "new-sheet") return continueOnNewSheet(context, game);

  const { cells, frame, state } = found;
  const isEmpty = (cell: number): boolean => cells.entry(cellOf(frame.grid, cell)) === "";
  // After a slip or two, what else has been typed stands. More may be another puzzle, so the person is asked.
  const isSlip = changed.filter((cell) => !isEmpty(cell)).length <= MOST_TYPED_AT_ONCE;
  const wasDeleted = changed.some(isEmpty);
  const shown = readGameGrid(found).entries;
  const lost = game.runner.view.state.position.entries.flatMap((entry, cell) => {
    const isThere = shown[cell] !== undefined && isSameEntry(shown[cell], entry);
    const isLost = !isThere && (!isSlip || changed.includes(cell) || (wasDeleted && isEmpty(cell)));
    // Until the sheet is known to read marks, they are left to the game's own next write.
    const isLegible = entry.marks.length === 0 || state.laidOut || state.readsMarks;
    return isLost && isLegible ? [{ ...entry, cell }] : [];
  });
  const block = cells.change(
    lost.map((entry) => ({ at: cellOf(frame.grid, entry.cell), to: writeEntry(entry) })),
    (at) => isSlip && typeof cells.entry(at) === "number",
  );
  const hasEntries = lost.some((entry) => state.puzzle.givens[entry.cell] === 0 && writeEntry(entry) !== "");
  const message = hasEntries ? sudokuPlay.gameRestored : sudoku.givensRestored(frame.list(changed));
  return remark(context, found, { tone: "success", code: "mended", message }, { needed: [block] });
});
