// The first look that every action takes at a sudoku sheet.
import { type Area, WHOLE_SHEET, contains } from "../../../excel/address";
import { valuesWithDates } from "../../../excel/dates";
import { isHighlightOf, readWithHighlights, removalOf } from "../../../excel/highlights";
import { type Sizes, sizesThrough } from "../../../excel/labels";
import type { Room } from "../../../excel/numberCells";
import type { Operation } from "../../../excel/operations";
import { requireUnreserved } from "../../../excel/place";
import { type Sheet, constant, contentsOf, usedPart, valuesIn } from "../../../excel/queries";
import { type Loaded, noteIfUnreadable } from "../../../excel/stored";
import { glanceAt } from "../../../excel/survey";
import { ACTIVE, type ActionContext } from "../../../excel/actionContext";
import {
  type SudokuFrame,
  LARGEST_GRID,
  SURROUNDINGS,
  singleCellsOf,
  frameFor,
  frameOf,
  blankDigits,
} from "../sheet/frame";
import { compute } from "../../../common/worker/compute";
import { refuseBook, storedBook } from "./bookSheet";
import { isClashRule } from "./clashRules";
import { cageLabels } from "./cageLabels";
import { isAnswerLabel } from "./frozenWords";
import { type StoredGame, storedGame } from "./play/records";
import { stateBeforeUndo, stateFromCells } from "./stamp";
import { PLAIN_SHEET, type SudokuState, stateAt, storedSudoku } from "./state";
import { Surroundings } from "./surroundings";
import { roomForTiming } from "./timingRoom";
import { sudokuWords } from "../words";

export const HIGHLIGHT_OWNER = "sudoku";

export interface SudokuSheet {
  readonly sheet: Sheet;
  readonly cells: Surroundings;
  /** The cells of the grid that show a date or a time. */
  readonly dates: readonly { area: Area; serial: number; text: string }[];
  /** The part of the whole sheet that has content. */
  readonly used?: Area;
  readonly frame: SudokuFrame;
  /** What the sheet has stored: its puzzle, and the game of it. */
  readonly loaded: Loaded<SudokuState>;
  readonly played: Loaded<StoredGame>;
  /** `loaded`, or what the cells tell. A sheet that tells nothing has a typed puzzle with no givens. */
  readonly state: SudokuState;
  /** Of the rows and columns as far as the largest grid reaches. They are read only with `redraws`. */
  readonly sizes?: Sizes;
  /** Takes off the highlights of the last hint or check. */
  readonly unhighlight: Operation[];
  /** What lets the timing show in full, in columns that are the person's. */
  readonly timingRoom: readonly Room[];
}

/** Reads the active sheet in one round trip. With `redraws`, `unhighlight` takes off the cages' sums and the rules for clashes too. */
export async function readSudokuSheet(
  context: ActionContext,
  { redraws = false } = {},
): Promise<SudokuSheet> {
  const queries = {
    values: valuesIn(SURROUNDINGS),
    contents: contentsOf(SURROUNDINGS),
    glance: glanceAt(context, SURROUNDINGS),
    dated: valuesWithDates(LARGEST_GRID),
    used: usedPart(WHOLE_SHEET),
    loaded: storedSudoku.query,
    played: storedGame.query,
    book: storedBook.query,
    timingRoom: roomForTiming,
    sizes: redraws ? sizesThrough(LARGEST_GRID) : constant(undefined),
    labels: redraws ? cageLabels : constant([]),
  };
  const removal = removalOf(
    [LARGEST_GRID],
    (format) => isHighlightOf(HIGHLIGHT_OWNER, format) || (redraws && isClashRule(format)),
  );
  const read = await readWithHighlights(context, ACTIVE, queries, removal);
  const { sheet, used, loaded, played, sizes } = read;
  requireUnreserved(context, sheet);
  const cells = new Surroundings(read.values, read.contents.entries);
  await refuseBook(context, { sheet, cells, used }, read.book);
  noteIfUnreadable(context, loaded, sudokuWords(context.words).storedName);

  const known =
    stateBeforeUndo(cells, loaded.value) ?? loaded.value ?? (await stateFromCells(context, sheet, cells));
  const state = known?.laidOut ? known : await plainState(context, cells, known);
  const frame = frameFor(state.puzzle.givens);
  const dates = read.dated.dates.filter(({ area }) => contains(frame.grid, area));
  return {
    sheet,
    cells,
    dates,
    used,
    frame,
    loaded,
    played,
    state,
    sizes,
    timingRoom: read.timingRoom,
    unhighlight: [...read.unhighlight, ...read.labels],
  };
}

/** A person's own sheet can hold one size today and another tomorrow, so its cells decide. */
async function plainState(
  context: ActionContext,
  cells: Surroundings,
  known?: SudokuState,
): Promise<SudokuState> {
  const rows = cells.values(SURROUNDINGS, (at) => isAnswerLabel(cells.value(at)));
  const { size, regions } = await compute(context.task, "sudoku.sizeAt", rows, {
    ...frameOf(9).grid,
    size: 9,
  });
  const isSameShape = known?.puzzle.givens.length === size * size && !regions === !known.puzzle.regions;
  if (known && (isSameShape || (size === 9 && stillStands(known, cells)))) return known;
  const puzzle = { givens: blankDigits(size), regions };
  return stateAt({ puzzle, source: "typed" }, known ?? PLAIN_SHEET);
}

/** A slip in one cell hides a grid's size, but not its givens. */
function stillStands({ puzzle: { givens } }: SudokuState, cells: Surroundings): boolean {
  const given = singleCellsOf(frameFor(givens).grid).flatMap((at, cell) =>
    givens[cell] === 0 ? [] : [cells.value(at) === givens[cell]],
  );
  return given.filter(Boolean).length > 0.75 * given.length;
}
