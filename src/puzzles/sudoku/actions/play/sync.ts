// Sudoku on the sheet sync. What is typed into the grid is a move, and other commands write there too.
import { PuzzleError } from "../../../../common/errors";
import type { ActionContext } from "../../../../excel/actionContext";
import { latestOutcome } from "../../../../excel/actions/activity";
import { type Sheet, hasProperty } from "../../../../excel/queries";
import { noteIfUnreadable } from "../../../../excel/stored";
import { puzzleDigest } from "../../engine/play/formats";
import type { SudokuRecord } from "../../engine/play/gameRules";
import { requirePuzzle } from "../../engine/puzzle";
import { singleCellsOf } from "../../sheet/frame";
import { SUDOKU_KEY } from "../../sheet/key";
import { playWords } from "../../words";
import { isPlainTitle } from "../frozenWords";
import { type SudokuSheet, readSudokuSheet } from "../sheet";
import { readStamp } from "../stamp";
import { isDraft } from "../state";
import { revisionOf, storedGame, type StoredGame } from "./records";
import { SheetGame } from "./sheetGame";
import { withKnownAnswer } from "../../../../game/record";
import { type TypedReading, typedSync } from "../../../../game/sheet/typedSync";
import { writeEntry } from "../../engine/entries";
import { readGameGrid } from "./view";

/** `found` is undefined where nothing shows the sheet to be a sudoku's. */
interface Loaded {
  readonly sheet: Sheet;
  readonly found?: SudokuSheet;
}

export const sync = typedSync<SudokuRecord, SheetGame, Loaded>({
  mayHoldGame: (sheet, [stamp, title]) =>
    hasProperty(sheet, SUDOKU_KEY) || readStamp(stamp.value) !== undefined || isPlainTitle(title.value),
  async load(context, ref) {
    if (typeof ref === "object") context.origin.sheetId = ref.id;
    const found = await readSudokuSheet(context);
    return {
      sheet: found.sheet,
      found: found.state.laidOut || found.loaded.status === "ok" ? found : undefined,
    };
  },
  read: (context, { found }, old) => found && read(context, found, old),
  savedRevision(sheet) {
    const collect = storedGame.query(sheet);
    return () => revisionOf(collect());
  },
});

/** There is no game while a shape is still being entered. */
function read(
  context: ActionContext,
  found: SudokuSheet,
  old: SheetGame | undefined,
): TypedReading<SheetGame> | undefined {
  const { state, frame, played } = found;
  const game = unlessFaulty(() => {
    requirePuzzle(state.puzzle);
    const digest = puzzleDigest(state.puzzle);
    const record = played.value?.puzzle === digest ? played.value : undefined;
    return old?.digest === digest && !(record && old.isOvertakenBy(record))
      ? old
      : open(context, found, record);
  });
  if (!game) return undefined;
  const grid = readGameGrid(found);
  game.see(found, grid);
  if (showsSolution(found) && !game.runner.game.state.result) game.runner.update(withKnownAnswer);
  return {
    game,
    // Number formats are the person's, so they are neither compared nor, but for a date's, written.
    found: singleCellsOf(frame.grid).map((at) => ({ value: found.cells.entry(at), format: "" })),
    cells: grid.entries.map((entry) => entry && writeEntry(entry)),
    fixed: grid.foreign,
    savedRevision: revisionOf(played),
    isStale: found.unhighlight.length > 0,
  };
}

/** Whether Solve has written this puzzle's answer, which could be copied. */
function showsSolution({ cells, frame, state }: SudokuSheet): boolean {
  const { givens } = state.puzzle;
  return (
    !isDraft(state) &&
    singleCellsOf(frame.answer).every((at, cell) => {
      const value = cells.value(at);
      return typeof value === "number" && [0, value].includes(givens[cell]);
    })
  );
}

function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

function open(context: ActionContext, { sheet, state, played }: SudokuSheet, record?: StoredGame): SheetGame {
  noteIfUnreadable(context, played, playWords(context.words).storedName);
  // Without its moves, a game is still all there in the cells.
  const game =
    unlessFaulty(() => new SheetGame(sheet.id, state, record)) ?? new SheetGame(sheet.id, state, undefined);
  let before = game.runner.view;
  game.runner.subscribe((move) => {
    const { state: now, hint } = game.runner.view;
    const isStale =
      (move && now.position !== before.state.position) ||
      (before.hint && !hint) ||
      (before.state.status === "finished" && now.status !== "finished");
    const hasJustFinished = before.state.status !== "finished" && now.status === "finished";
    before = game.runner.view;
    if (
      isStale &&
      !hasJustFinished &&
      /^(hint-|wrong-entries|no-mistakes|solved)/.test(latestOutcome.get()?.code ?? "")
    )
      latestOutcome.set(undefined);
  });
  return game;
}
