// Puts a puzzle on the active sheet, in place of the one that is there.
import { writeEntry } from "../engine/entries";
import type { Puzzle } from "../engine/puzzle";
import { hasRules } from "../engine/rules";
import { type Area, contains } from "../../../excel/address";
import { removalOf } from "../../../excel/highlights";
import { type Operations, select } from "../../../excel/operations";
import { allQueries } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import type { Query } from "../../../excel/roundTrip";
import type { ActionContext } from "../../../excel/actionContext";
import { areSame, singleCellsOf, firstBlank, frameFor } from "../sheet/frame";
import type { Outcome } from "../../../excel/actions/outcome";
import { isClashRule } from "./clashRules";
import { redrawn } from "./drawing";
import { cageLabels } from "./cageLabels";
import { entriesAtStart } from "./gridCells";
import { isSolution } from "./output";
import { entriesOn } from "./reading";
import { addSudokuSheet, remark, withoutAnswer } from "./report";
import { type SudokuSheet, readSudokuSheet } from "./sheet";
import { NEW_SHEET, type SheetStart, stateAt } from "./state";

interface Source {
  readonly found: SudokuSheet;
  /** The cells that the puzzle was read from. They are emptied. */
  readonly from: Area;
}

/** A puzzle that this sheet cannot show, for its size or its shape, gets a new one. */
export async function putPuzzle(
  context: ActionContext,
  start: SheetStart,
  outcome: Outcome,
  source?: Source,
): Promise<Outcome> {
  const found =
    context.choice === "new-sheet"
      ? undefined
      : (source?.found ??
        (await readSudokuSheet(context, { redraws: true }).catch(unlessPastedOnBook(start))));
  const { puzzle } = start;
  const { size, grid } = frameFor(puzzle.givens);
  const fits = found?.state.laidOut ? found.frame.size === size : !hasRules(puzzle) && !puzzle.candidates;
  if (!found || !fits) {
    await addSudokuSheet(context, stateAt(start, NEW_SHEET), outcome.message);
    return outcome;
  }

  const { cells } = found;
  const state = stateAt(start, found.state);
  const entries = entriesAtStart(puzzle);
  const from = source?.from;
  const isSource = (at: Area): boolean => from !== undefined && contains(from, at);
  // A line of dashes and crosses is a formula to Excel, but no person's.
  const isSpent = (at: Area): boolean => !cells.isFormula(at) || String(cells.value(at)).startsWith("#");
  const isOldSpent = isDispensable(found, start, isSource);
  const emptied = [found.frame.grid, ...(from ? [from] : [])]
    .flatMap(singleCellsOf)
    .filter((at) => !contains(grid, at));
  const block = cells.change(
    [
      ...emptied.filter((at) => cells.entry(at) !== "").map((at) => ({ at, to: "" })),
      ...singleCellsOf(grid).map((at, cell) => ({ at, to: writeEntry(entries[cell]) })),
    ],
    (at) =>
      isSource(at) ? isSpent(at) : isOldSpent && contains(found.frame.grid, at) && !cells.isFormula(at),
  );

  const old = withoutAnswer(context, found, { covers: from });
  return remark(context, found, outcome, {
    state,
    needed: [block],
    undo: state.laidOut ? drawingBack(context, found, puzzle) : undefined,
    wanted: old.wanted,
    after: [
      old.after,
      state.laidOut && redrawn(context.words, found, state, entries),
      select([firstBlank(state.puzzle.givens)]),
    ],
  });
}

/** A paste asks for no sheet in particular, so beside a book it gets a new one. */
const unlessPastedOnBook =
  ({ source }: SheetStart) =>
  (error: unknown): undefined => {
    if (source === "pasted" && error instanceof Refusal && error.code === "book-sheet") return undefined;
    throw error;
  };

function drawingBack({ words }: ActionContext, found: SudokuSheet, replaced: Puzzle): Query<Operations> {
  const query = allQueries({ rules: removalOf([found.frame.grid], isClashRule), labels: cageLabels });
  return (sheet) => {
    const collect = query(sheet);
    return () => [Object.values(collect()), redrawn(words, found, found.state, entriesOn(found), replaced)];
  };
}

/** Nothing is lost with the same puzzle, an untouched one of ours, or a finished game. */
function isDispensable(found: SudokuSheet, { puzzle }: SheetStart, isSource: (at: Area) => boolean): boolean {
  const { state, frame } = found;
  const entries = entriesOn(found);
  const atStart = entriesAtStart(state.puzzle);
  const isUntouched = singleCellsOf(frame.grid).every((at, cell) => {
    const entry = entries[cell] && writeEntry(entries[cell]);
    return isSource(at) || entry === "" || (state.source !== "typed" && entry === writeEntry(atStart[cell]));
  });
  const digits = entries.map((entry) => (entry?.marks.length === 0 ? entry.digit : -1));
  return isUntouched || areSame(digits, puzzle.givens) || (state.laidOut && isSolution(found, digits));
}
