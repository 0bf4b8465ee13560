// What a sheet needs written to be the picture of its game.
import { writeEntry } from "../../engine/entries";
import { cellOf, isSameArea } from "../../../../excel/address";
import { numberFormat } from "../../../../excel/operations";
import { isUnreadable } from "../../../../excel/stored";
import { entryFonts } from "../gridCells";
import type { Writing } from "../report";
import type { SudokuSheet } from "../sheet";
import { isDraft } from "../state";
import { type CellEntry, storedGame } from "./records";
import { MOST_TYPED_AT_ONCE, type SheetGame } from "./sheetGame";

/** Typing alone never makes us write on a person's own sheet, or on one whose puzzle is still being typed in. */
export function needsPainting(game: SheetGame, { state, played }: SudokuSheet): boolean {
  if (game.obstacles.get().changedGivens.length > 0) return false;
  if (game.isAhead("played")) return true;
  if (!state.laidOut || isDraft(state)) return false;
  // Excel's Undo can take back the record.
  const isRecordBehind = game.count > 0 && !isUnreadable(played) && played.value?.count !== game.count;
  return game.isAhead("any") || isRecordBehind || game.differences().length > 0;
}

/** Write `writing`, and then call `done`. The record goes after the cells, so it is never ahead of them. */
export function painting(game: SheetGame, found: SudokuSheet): { writing: Writing; done(): void } {
  const { cells, frame, state, dates, played } = found;
  const changes = [...game.differences(), ...(state.laidOut ? untidy(game, found) : [])].filter(
    ({ cell }, index, all) => all.findIndex((other) => other.cell === cell) === index,
  );
  const done = game.sending(changes);
  const written = changes.map((entry) => ({ at: cellOf(frame.grid, entry.cell), to: writeEntry(entry) }));
  const { entries } = game.runner.view.state.position;
  const teachesMarks = !state.laidOut && !state.readsMarks && changes.some(({ marks }) => marks.length > 0);
  const writing: Writing = {
    state: teachesMarks ? { ...state, readsMarks: true } : state,
    needed: [written.length > 0 && cells.change(written, () => true)],
    after: [
      dates.map(
        ({ area }) => written.some(({ at }) => isSameArea(at, area)) && numberFormat(area, "General"),
      ),
      state.laidOut &&
        entryFonts(
          state,
          entries.map((entry, cell) => (game.unstyled.has(cell) ? entry : undefined)),
        ),
      !isUnreadable(played) && storedGame.save(game.record),
    ],
  };
  return { writing, done };
}

/** Typed marks that will not show as they are: a number cannot wrap, and a date is no list at all. */
function untidy(game: SheetGame, { cells, frame, dates }: SudokuSheet): CellEntry[] {
  const { entries } = game.runner.view.state.position;
  const { foreign } = game.obstacles.get();
  return [...game.unstyled].flatMap((cell) => {
    const [at, entry] = [cellOf(frame.grid, cell), entries[cell]];
    const isDate = dates.some(({ area }) => isSameArea(area, at));
    // Much text at once in the first column may be the rows of a pasted puzzle, which must stay as they came.
    const mayBePasted = cell % frame.size === 0 && game.unstyled.size > MOST_TYPED_AT_ONCE;
    const isMisspelt = entry.marks.length > 0 && cells.value(at) !== writeEntry(entry) && !mayBePasted;
    return (isDate || isMisspelt) && !foreign.includes(cell) ? [{ ...entry, cell }] : [];
  });
}
