// Each trial does a job with the code that the ribbon runs, then reads the cells back. It throws if they are wrong.
import { PRESETS } from "../../puzzles/minesweeper/engine/board";
import { type Area, addressOf, areaOf } from "../address";
import { lastSelectedSheetId } from "../events";
import { activate, select, values } from "../operations";
import { erase } from "../ownSheet";
import { type CellValue, type Sheet, numberFormatsIn, valuesIn } from "../queries";
import type { ActionContext } from "../actionContext";
import { write } from "../write";
import type { Words } from "../../common/words";
import { frameOf, rowsOf } from "../../puzzles/sudoku/sheet/frame";
import { compute } from "../../common/worker/compute";
import { putSquare } from "../../puzzles/magic/actions/putSquare";
import { startListening } from "../../puzzles/minesweeper/actions/input/listening";
import { inTurn } from "../../puzzles/minesweeper/actions/queue";
import { openTrialCell, startTrialGame } from "../../puzzles/minesweeper/actions/trial";
import { freshSeed } from "../../common/seed";
import { solveStory } from "../../puzzles/sudoku/actions/solve";
import { WORK_AREA } from "./scratchSheet";

type Trial = (context: ActionContext, sheet: Sheet) => Promise<void>;

const BOARD = areaOf("B2:K11");
const OFF_BOARD = areaOf("M13");

const mismatch = (words: Words, area: Area): Error => new Error(words.help.lines.mismatch(addressOf(area)));

async function requireValues(
  context: ActionContext,
  sheet: Sheet,
  area: Area,
  expected: CellValue[][],
): Promise<void> {
  const { found } = await context.read(sheet, { found: valuesIn(area) });
  if (JSON.stringify(found) !== JSON.stringify(expected)) throw mismatch(context.words, area);
}

const sudoku: Trial = async (context, sheet) => {
  const { puzzle } = await compute(context.task, "newSudoku", { level: "medium", seed: freshSeed() });
  const solved = await compute(context.task, "solveSudoku", puzzle);
  await write(context, sheet, values(frameOf(9).grid, rowsOf(puzzle.givens)));
  await solveStory(context);
  await requireValues(context, sheet, frameOf(9).answer, rowsOf(solved?.solution ?? []));
};

const magic: Trial = async (context, sheet) => {
  await write(context, sheet, erase(WORK_AREA));
  const { square } = await compute(context.task, "buildMagicSquare", { order: 5 });
  await requireValues(context, sheet, await putSquare(context, sheet, areaOf("B2"), square, {}), square);
};

const minesweeper: Trial = async (context, sheet) => {
  await write(context, sheet, erase(WORK_AREA));
  await startTrialGame(context, sheet);
  await openTrialCell(context, sheet, 0);
  const { cells, formats } = await context.read(sheet, {
    cells: valuesIn(BOARD),
    formats: numberFormatsIn(BOARD),
  });
  const hidden = cells.flat().filter((_, cell) => formats.flat()[cell] === ";;;");
  const hiddenMines = hidden.filter((value) => value === "●").length;
  if (formats[0][0] === ";;;" || hiddenMines !== PRESETS.classic.mines) throw mismatch(context.words, BOARD);
};

const EVENT_PATIENCE_MS = 10_000;
const POLL_MS = 50;

export const selectionEvent: Trial = async (context, sheet) => {
  await inTurn(() => startListening(context));
  await write(context, sheet, [activate, select([OFF_BOARD])]);
  for (let waited = 0; lastSelectedSheetId() !== sheet.id; waited += POLL_MS) {
    if (waited > EVENT_PATIENCE_MS) throw new Error(context.words.help.lines.noEvent);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
};

/** Minesweeper comes last, because it makes the sheet its own. */
export const HIDDEN_TRIALS = [
  ["sudoku", sudoku],
  ["magic", magic],
  ["minesweeper", minesweeper],
] as const;
