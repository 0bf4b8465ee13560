// Entering a newspaper's cages, regions and diagonals. An edit takes the cells that it is given, or else those that
// are selected on the sheet.
import { readCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import { observable } from "../../../common/observable";
import {
  cageFault,
  cellsWithoutCage,
  cellsWithoutRegion,
  withCage,
  withRegion,
  withoutCages,
  withoutRegions,
} from "../engine/drafting";
import { NO_ENTRY } from "../engine/entries";
import { BOXES } from "../engine/units";
import { addressOf, cellOf, contains } from "../../../excel/address";
import { listen } from "../../../excel/events";
import { select } from "../../../excel/operations";
import { meantSelection } from "../../../excel/pointing";
import { selectedAreas } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { describeError } from "../words/errors";
import { singleCellsOf } from "../sheet/frame";
import { type Action, action, sheetAction } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import type { SudokuCode } from "./codes";
import { redrawn } from "./drawing";
import { newEmptySudoku } from "./newPuzzle";
import { entriesOn } from "./reading";
import { writeVerdict, withoutAnswer } from "./report";
import { type SudokuSheet, readSudokuSheet } from "./sheet";
import { type StoredPuzzle, stateAt } from "./state";
import { kindWords, sudokuWords } from "../words";

/** Cells of the grid on one sheet. */
export interface Picked {
  readonly sheetId: string;
  readonly cells: readonly number[];
}

export interface ShapeDraft {
  readonly sheetId: string;
  readonly puzzle: StoredPuzzle;
}

/** The shape of the active sheet, if it is one that can be edited. The pane draws it. */
export const shownDraft = observable<ShapeDraft | undefined>(undefined);

const isEditable = ({ state }: SudokuSheet): boolean => state.laidOut && state.source !== "generated";

let isFollowing = false;

async function followAndRead(context: ActionContext): Promise<SudokuSheet> {
  if (!isFollowing) await listen(context, { activated: () => void showDraft() }, "sudoku-shape");
  isFollowing = true;
  return readSudokuSheet(context);
}

export const showDraft: Action<[], undefined> = action(
  async (context) => {
    const found = await followAndRead(context).catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
    shownDraft.set(
      found && isEditable(found) ? { sheetId: found.sheet.id, puzzle: found.state.puzzle } : undefined,
    );
    return { tone: "info", code: "shape", message: "" };
  },
  { background: true, takesTurns: true },
);

interface Edited {
  readonly puzzle: StoredPuzzle;
  readonly message: string;
  /** The cells in which a sum was typed. */
  readonly spent?: readonly number[];
}

/** Without `sum`, it is the largest number in the cells, which is then taken out of them. */
export const makeCage = sheetAction((context, sum?: number, picked?: Picked) =>
  editShape(context, picked, (found, cells) => {
    const text = kindWords(context.words);
    const { puzzle } = found.state;
    const typed = cells.map((cell) => {
      const at = cellOf(found.frame.grid, cell);
      const isDate = found.dates.some(({ area }) => contains(area, at));
      return (
        (puzzle.givens[cell] === 0 &&
          !isDate &&
          !found.cells.isFormula(at) &&
          readCell(found.cells.value(at))) ||
        0
      );
    });
    const total = sum ?? Math.max(...typed);
    if (sum === undefined && total === 0)
      throw new Refusal<SudokuCode>("no-sum", text.needsSum(found.frame.list(cells)));
    return {
      puzzle: withCage(puzzle, cells, total),
      message: text.cageMade(found.frame.list(cells), total),
      spent: sum === undefined ? cells.filter((_, index) => typed[index] === total) : [],
    };
  }),
);

export const makeRegion = sheetAction((context, picked?: Picked) =>
  editShape(context, picked, ({ state, frame }, cells) => ({
    puzzle: withRegion(state.puzzle, cells),
    message: kindWords(context.words).regionMade(frame.list(cells)),
  })),
);

/** Removes the cages that hold any of the cells, or where there are none, the regions. */
export const removeShape = sheetAction((context, picked?: Picked) =>
  editShape(context, picked, ({ state: { puzzle }, frame }, cells) => {
    const text = kindWords(context.words);
    const uncaged = withoutCages(puzzle, cells);
    if (uncaged.cages?.length !== puzzle.cages?.length) return { puzzle: uncaged, message: text.cageRemoved };
    if (cells.every((cell) => (puzzle.regions?.[cell] ?? -1) < 0))
      throw new Refusal<SudokuCode>("no-cells", text.nothingToRemove(frame.list(cells)));
    const left = withoutRegions(puzzle, cells);
    const isLast = cellsWithoutRegion(left).length === puzzle.givens.length && BOXES[frame.size];
    return { puzzle: isLast ? { ...puzzle, regions: undefined } : left, message: text.regionRemoved };
  }),
);

export const setDiagonals = sheetAction((context, diagonals: boolean, sheetId: string) =>
  editShape(context, { sheetId, cells: [] }, ({ state }) => ({
    puzzle: { ...state.puzzle, diagonals: diagonals || undefined },
    message: kindWords(context.words).diagonalsSet(diagonals),
  })),
);

async function editShape(
  context: ActionContext,
  picked: Picked | undefined,
  edit: (found: SudokuSheet, cells: readonly number[]) => Edited,
): Promise<Outcome> {
  const { words } = context;
  context.origin.sheetId ??= picked?.sheetId;
  const found = await readSudokuSheet(context, { redraws: true });
  if (!isEditable(found)) {
    const offers = [{ label: sudokuWords(words).pane.newEmpty, run: newEmptySudoku }];
    return { tone: "warning", code: "not-editable", message: kindWords(words).notEditable, offers };
  }
  const cells = picked?.cells ?? (await selectedCells(context, found));
  try {
    return await saveShape(context, found, edit(found, cells));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const message = describeError(words, error, found.frame.nameCell);
    // The cages' sums and the rules for clashes came off with the highlights.
    return writeVerdict(
      context,
      found,
      { tone: "warning", code: error.code, message },
      { after: redrawn(words, found, found.state, entriesOn(found)) },
    );
  }
}

async function selectedCells(
  context: ActionContext,
  { sheet, frame: { grid } }: SudokuSheet,
): Promise<number[]> {
  const areas = (context.origin.selection ??= meantSelection(
    context.words,
    sheet.id,
    (await context.read(sheet, { areas: selectedAreas })).areas,
  ));
  if (!areas.every((area) => contains(grid, area)))
    throw new Refusal<SudokuCode>("no-cells", kindWords(context.words).selectInGrid(addressOf(grid)));
  return singleCellsOf(grid).flatMap((at, cell) => (areas.some((area) => contains(area, at)) ? [cell] : []));
}

async function saveShape(
  context: ActionContext,
  found: SudokuSheet,
  { puzzle, message, spent = [] }: Edited,
): Promise<Outcome> {
  const { words } = context;
  const { frame, cells } = found;
  const state = { ...stateAt({ puzzle, source: "typed" }, found.state), isDraft: found.state.isDraft };
  const [regionless, cageless] = [cellsWithoutRegion(puzzle), puzzle.cages ? cellsWithoutCage(puzzle) : []];
  const fault = cageFault(puzzle);
  const told = words.sentences([
    message,
    fault
      ? describeError(words, fault, frame.nameCell)
      : kindWords(words).stillToEnter(regionless.length, cageless.length),
    !fault && state.isDraft && regionless.length + cageless.length === 0 && kindWords(words).thenStart,
  ]);
  const entries = entriesOn(found).map((entry, cell) => (spent.includes(cell) ? NO_ENTRY : entry));
  const emptied = frame.areasOf(spent).map((at) => ({ at, to: "" }));
  const old = withoutAnswer(context, found, {});
  // Selecting a cell could take the keyboard from the pane, so it is only for those who work on the sheet.
  const next = context.origin.selection ? frame.areasOf([...regionless, ...cageless].slice(0, 1)) : [];
  const outcome = await writeVerdict(
    context,
    found,
    { tone: fault ? "warning" : "success", code: fault ? fault.code : "shape", message: told },
    {
      state,
      needed: [emptied.length > 0 && cells.change(emptied, () => true)],
      wanted: old.wanted,
      after: [old.after, redrawn(context.words, found, state, entries), next.length > 0 && select(next)],
    },
  );
  shownDraft.set({ sheetId: found.sheet.id, puzzle: state.puzzle });
  return outcome;
}
