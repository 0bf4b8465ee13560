// Drawing a whole game: on a new sheet, on an empty one, or in place of a board of another size.
import { startWithWorkbook } from "../../../excel/addin";
import { putEntries } from "../../../excel/exchange";
import { hideGridlines } from "../../../excel/formatting";
import { drawOnSheet } from "../../../excel/layout";
import { type Operations, activate, select } from "../../../excel/operations";
import { erase, freezeRows } from "../../../excel/ownSheet";
import type { Sheet } from "../../../excel/queries";
import type { ActionContext } from "../../../excel/actionContext";
import { addSheet, write } from "../../../excel/write";
import { gameSheet } from "../sheet/gameSheet";
import { RESTING_PLACE, STAMP, boardOf, frameOf, headOf, isTall, spaceUnder } from "../sheet/places";
import { freshSeed } from "../../../common/seed";
import { gestures } from "./input/gestures";
import { type Tracked, doubt, earlierThan, remember, turnTo } from "./reconciler/tracking";
import { pictureOf } from "./sheet/faces";
import { fillPatches, patchesBetween, restyle } from "./sheet/paint";
import { stampFor } from "./sheet/stamp";
import type { SheetGame } from "./sheetGame";
import { saveEarlier, saveGame } from "./stored/storedGame";
import { minesweeperWords } from "../words";

async function draw(
  context: ActionContext,
  game: SheetGame,
  send: (operations: Operations) => Promise<Sheet>,
  old?: Tracked,
): Promise<Sheet> {
  const frame = frameOf(game.state);
  const shown = pictureOf(context.words, game);
  const revision = freshSeed();
  const stamp = stampFor(game.state, revision);
  const earlier = old ? earlierThan(game, old) : [];
  const storedEarlier = old ? old.storedEarlier && earlier : earlier;
  const sheet = await send([
    putEntries(STAMP, [stamp]),
    drawOnSheet(gameSheet(game.state)),
    fillPatches(frame, patchesBetween(frame, [], shown), shown),
    restyle(frame, [], shown),
    old && storedEarlier && saveEarlier(earlier),
    saveGame(game, revision),
  ]);
  remember({
    sheet,
    phase: "in-step",
    game,
    earlier,
    leads: false,
    isDoubtful: false,
    storedRevision: revision,
    storedEarlier,
    unconfirmed: old?.unconfirmed ?? [],
    found: [stamp],
    shown,
    isDefaced: false,
    typed: [],
    ceded: [],
    spareRow: spaceUnder(game.state).row,
  });
  return sheet;
}

/** It checks nothing: the caller knows that the cells are free. */
export function drawOn(context: ActionContext, sheet: Sheet, game: SheetGame): Promise<Sheet> {
  return draw(context, game, (operations) => write(context, sheet, operations).then(() => sheet));
}

export async function drawOnNewSheet(context: ActionContext, game: SheetGame): Promise<Sheet> {
  const sheet = await draw(context, { ...game, givenUp: null }, (operations) =>
    addSheet(context, minesweeperWords(context.words).sheetName, [operations, hideGridlines, BRING_TO_FRONT]),
  );
  welcomeTo(sheet);
  return sheet;
}

export async function drawInPlaceOf(context: ActionContext, old: Tracked, game: SheetGame): Promise<void> {
  const { sheet } = old;
  const { state } = old.game;
  const clear = [erase(headOf(state)), erase(boardOf(state)), isTall(state) && freezeRows(0)];
  doubt(sheet.id);
  const send = (operations: Operations): Promise<Sheet> =>
    write(context, sheet, [clear, operations, BRING_TO_FRONT]).then(() => sheet);
  await draw(context, game, send, old);
  welcomeTo(sheet);
}

/** The selection leaves the board, because selecting the cell that is already selected raises no event. */
export const BRING_TO_FRONT: Operations = [activate, select([RESTING_PLACE])];

export function welcomeTo(sheet: Sheet): void {
  turnTo(sheet.id);
  gestures.startFrom({ sheetId: sheet.id, areas: [RESTING_PLACE] });
  startWithWorkbook();
}
