// Sudoku on the sheet sync. What is typed into the grid is a move, and other commands write there too.
import { PuzzleError } from "../../../../common/errors";
import type { ActionContext } from "../../../../excel/actionContext";
import { latestOutcome } from "../../../../excel/actions/activity";
import { type CellValue, type Sheet, hasProperty } from "../../../../excel/queries";
import { isUnreadable, noteIfUnreadable } from "../../../../excel/stored";
import type { SheetReading } from "../../../../game/sheet/adapter";
import { indexIn } from "../../../../game/sheet/picture";
import { SheetSync } from "../../../../game/sheet/sync";
import { puzzleDigest } from "../../engine/play/formats";
import type { SudokuRecord } from "../../engine/play/gameRules";
import { requirePuzzle } from "../../engine/puzzle";
import { singleCellsOf, frameFor } from "../../sheet/frame";
import { SUDOKU_KEY } from "../../sheet/key";
import { playWords } from "../../words";
import { isPlainTitle } from "../frozenWords";
import { type SudokuSheet, readSudokuSheet } from "../sheet";
import { readStamp } from "../stamp";
import { isDraft } from "../state";
import { type SudokuDetails, type KnownSudoku, draw } from "./draw";
import { readGameGrid } from "./gridReading";
import { revisionOf, storedGame } from "./records";
import { SheetGame } from "./sheetGame";

/** `found` is undefined where nothing shows the sheet to be a sudoku's. */
interface Loaded {
  readonly sheet: Sheet;
  readonly found?: SudokuSheet;
}

export const sync = new SheetSync<SudokuRecord, SudokuDetails, Loaded>({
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
  interpret: (context, { found }, known) => found && interpret(context, found, known?.details.sheetGame),
  frameOf: ({ setup }) => frameFor(setup.puzzle.givens).grid,
  draw: (_, known, game) => draw(known, game),
  savedRevision(sheet) {
    const collect = storedGame.query(sheet);
    return () => revisionOf(collect());
  },
  typing: { play: playTyped },
});

/** There is no game while a shape is still being entered. */
function interpret(
  context: ActionContext,
  found: SudokuSheet,
  old: SheetGame | undefined,
): SheetReading<SudokuRecord, SudokuDetails> | undefined {
  const { sheet, state, frame, loaded, played } = found;
  const sheetGame = unlessFaulty(() => {
    requirePuzzle(state.puzzle);
    return old?.digest === puzzleDigest(state.puzzle) && !isOvertaken(old, found)
      ? old
      : open(context, found);
  });
  if (!sheetGame) return undefined;
  sheetGame.state = state;
  sheetGame.isDraft.set(isDraft(state));
  const grid = readGameGrid(found);
  const wasTyped = sheetGame.takeEdits(grid);
  // Number formats are the person's, so they are neither compared nor, but for a date's, written.
  const entries = singleCellsOf(frame.grid).map((at) => ({ value: found.cells.entry(at), format: "" }));
  return {
    sheet,
    runner: sheetGame.runner,
    status: grid.changedGivens.length > 0 ? "moved" : "in-sync",
    hasUnsavedMoves: sheetGame.lastPlayed > sheetGame.saved,
    savedRevision: revisionOf(played),
    found: entries,
    shown: entries,
    isStale: found.unhighlight.length > 0,
    details: {
      sheetGame,
      wasTyped,
      dates: found.dates.map(({ area }) => indexIn(frame.grid, area)),
      unhighlight: found.unhighlight,
      lacksSetup: state.laidOut && state !== loaded.value,
      maySave: { setup: !isUnreadable(loaded), game: !isUnreadable(played) },
    },
  };
}

/** Whether a co-author has played the game further. Their log is then taken in, and not saved over. */
function isOvertaken({ runner, digest, lastPlayed, saved }: SheetGame, { played }: SudokuSheet): boolean {
  return played.value?.puzzle === digest && played.value.count > runner.game.count && lastPlayed <= saved;
}

function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

function open(context: ActionContext, { sheet, state, played }: SudokuSheet): SheetGame {
  noteIfUnreadable(context, played, playWords(context.words).storedName);
  const record = played.value?.puzzle === puzzleDigest(state.puzzle) ? played.value : undefined;
  // Without its moves, a game is still all there in the cells.
  const game =
    unlessFaulty(() => new SheetGame(sheet.id, state, record)) ?? new SheetGame(sheet.id, state, undefined);
  let before = game.runner.view;
  game.runner.subscribe(() => {
    const { state: now, hint } = game.runner.view;
    const isStale =
      (before.hint && !hint) || (before.state.status === "finished" && now.status !== "finished");
    const hasJustFinished = before.state.status !== "finished" && now.status === "finished";
    before = game.runner.view;
    if (isStale && !hasJustFinished && /^(hint-|wrong-entries|solved)/.test(latestOutcome.get()?.code ?? ""))
      latestOutcome.set(undefined);
  });
  return game;
}

/** A plain digit, or its erasing. The last one is read first, since a finish cannot be taken back. */
function playTyped({ game, details }: KnownSudoku, cell: number, value: CellValue): boolean {
  const { sheetGame } = details;
  const { seen } = sheetGame.cells;
  const { foreign } = sheetGame.obstacles.get();
  const digit = value === "" ? 0 : value;
  const isDigit =
    typeof digit === "number" && Number.isInteger(digit) && digit >= 0 && digit <= game.state.shape.size;
  const isFree =
    game.setup.puzzle.givens[cell] === 0 && !foreign.includes(cell) && !details.dates.includes(cell);
  if (!isDigit || !isFree || !sheetGame.followsTyping || seen[cell].digit === digit) return false;
  const entries = seen.map((entry, at) => (at === cell ? { digit, marks: [] } : entry));
  if (entries.every((entry) => entry.digit !== 0)) return false;
  const readable = entries.map((entry, at) => (foreign.includes(at) ? undefined : entry));
  return sheetGame.takeEdits({ entries: readable, foreign, changedGivens: [] });
}
