// Drawing a whole game: on a new sheet, on an empty one, or in place of a board of another size.
import { startWithWorkbook } from "../../../excel/addin";
import { hideGridlines } from "../../../excel/formatting";
import { type Operations, activate, select } from "../../../excel/operations";
import { erase, freezeRows } from "../../../excel/ownSheet";
import type { Sheet } from "../../../excel/queries";
import type { ActionContext } from "../../../excel/actionContext";
import { addSheet, write } from "../../../excel/write";
import { gameSheet } from "../sheet/gameSheet";
import { RESTING_PLACE, boardOf, frameOf, headOf, isTall, spaceUnder } from "../sheet/places";
import { freshSeed } from "../../../common/seed";
import { gestures } from "./input/gestures";
import type { MinesweeperGame } from "./sheetGame";
import { saveEarlier, saveGame } from "./stored/storedGame";
import { minesweeperWords } from "../words";
import { drawWhole } from "../../../game/sheet/picture";
import { groupsOf, stampedPicture } from "./sync/draw";
import { type GameSheet, runnerOf, sheets } from "./sync/sheets";
import { noteActiveSheet } from "../../../game/sheet/workbook";

async function draw(
  context: ActionContext,
  game: MinesweeperGame,
  send: (operations: Operations) => Promise<Sheet>,
  old?: GameSheet,
): Promise<Sheet> {
  const frame = frameOf(game.state);
  const revision = freshSeed();
  const shown = stampedPicture(context.words, game, revision);
  const storedEarlier = old ? old.details.storedEarlier && game.earlier : [];
  const sheet = await send([
    drawWhole(gameSheet(game.state), frame, shown, groupsOf(game)),
    old && storedEarlier && saveEarlier(game.earlier),
    saveGame(game, revision),
  ]);
  sheets.set({
    sheet,
    runner: runnerOf(game),
    status: "in-sync",
    hasUnsavedMoves: false,
    isStale: false,
    savedRevision: revision,
    found: shown.map((face) => ({ value: face?.value ?? "", format: face?.format ?? "General" })),
    shown,
    details: {
      storedEarlier,
      hasEditedTiles: false,
      typed: [],
      leftToUser: [],
      spareRow: spaceUnder(game.state).row,
    },
  });
  return sheet;
}

/** It checks nothing: the caller knows that the cells are free. */
export function drawOn(context: ActionContext, sheet: Sheet, game: MinesweeperGame): Promise<Sheet> {
  return draw(context, game, (operations) => write(context, sheet, operations).then(() => sheet));
}

export async function drawOnNewSheet(context: ActionContext, game: MinesweeperGame): Promise<Sheet> {
  const sheet = await draw(context, { ...game, givenUp: null, earlier: [] }, (operations) =>
    addSheet(context, minesweeperWords(context.words).sheetName, [operations, hideGridlines, BRING_TO_FRONT]),
  );
  noteGameShown(sheet);
  return sheet;
}

export async function drawInPlaceOf(
  context: ActionContext,
  old: GameSheet,
  game: MinesweeperGame,
): Promise<void> {
  const { sheet } = old;
  const { state } = old.game;
  const clear = [erase(headOf(state)), erase(boardOf(state)), isTall(state) && freezeRows(0)];
  sheets.markStale(sheet.id);
  const send = (operations: Operations): Promise<Sheet> =>
    write(context, sheet, [clear, operations, BRING_TO_FRONT]).then(() => sheet);
  await draw(context, game, send, old);
  noteGameShown(sheet);
}

/** The selection leaves the board, because selecting the cell that is already selected raises no event. */
export const BRING_TO_FRONT: Operations = [activate, select([RESTING_PLACE])];

export function noteGameShown(sheet: Sheet): void {
  noteActiveSheet(sheet.id);
  gestures.startFrom({ sheetId: sheet.id, areas: [RESTING_PLACE] });
  startWithWorkbook();
}
