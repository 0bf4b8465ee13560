// Drawing a whole game: on a new sheet, on an empty one, or in place of a board of another size.
import { startWithWorkbook } from "../../excel/addin";
import { bounding } from "../../excel/address";
import type { Visit } from "../../excel/visit";
import { putEntries } from "../../excel/exchange";
import { hideGridlines } from "../../excel/formatting";
import { erase, freezeRows } from "../../excel/ownSheet";
import type { Sheet } from "../../excel/queries";
import { type Operations, activate, select } from "../../excel/operations";
import { addSheet, write } from "../../excel/write";
import type { Words } from "../../i18n";
import { freshSeed } from "../seed";
import { gestures } from "./input/gestures";
import type { Match } from "./match";
import { pictureOf } from "./sheet/faces";
import { fillPatches, patchesBetween, restyle } from "./sheet/paint";
import { RESTING_PLACE, STAMP, barOf, boardOf, frameOf, isTall, layOut } from "./sheet/plan";
import { stampFor } from "./sheet/stamp";
import { saveMatch } from "./storedMatch";
import { type Table, doubt, remember, turnTo } from "./table";

async function draw(
  words: Words,
  match: Match,
  send: (operations: Operations) => Promise<Sheet>,
): Promise<Sheet> {
  const frame = frameOf(match.game);
  const shown = pictureOf(words, match);
  const revision = freshSeed();
  const stamp = stampFor(match.game, revision);
  const sheet = await send([
    putEntries(STAMP, [stamp]),
    layOut(match.game),
    fillPatches(frame, patchesBetween(frame, [], shown), shown),
    restyle(frame, [], shown),
    saveMatch(match, revision),
  ]);
  remember({
    sheet,
    match,
    revision,
    storedRevision: revision,
    outdated: [],
    stamp,
    isInPlace: true,
    shown,
    isDefaced: false,
    typed: new Map(),
    isNoteTaken: false,
    isDoubtful: false,
  });
  return sheet;
}

/** It checks nothing: the caller knows that the cells are free. */
export function drawOn(
  visit: Visit,
  sheet: Sheet,
  match: Match,
  before?: Operations,
  after?: Operations,
): Promise<Sheet> {
  return draw(visit.words, match, (operations) =>
    write(visit, sheet, [before, operations, after]).then(() => sheet),
  );
}

export async function drawOnNewSheet(visit: Visit, match: Match): Promise<Sheet> {
  const sheet = await draw(visit.words, match, (operations) =>
    addSheet(visit, visit.words.minesweeper.sheetName, [operations, hideGridlines, BRING_TO_FRONT]),
  );
  welcomeTo(sheet);
  return sheet;
}

export async function drawInPlaceOf(visit: Visit, { sheet, match: old }: Table, match: Match): Promise<void> {
  const bar = bounding(Object.values(barOf(old.game)));
  const clear = [erase(bar), erase(boardOf(old.game)), isTall(old.game) && freezeRows(0)];
  doubt(sheet.id);
  await drawOn(visit, sheet, match, clear, BRING_TO_FRONT);
  welcomeTo(sheet);
}

/** The selection leaves the board, because selecting the cell that is already selected raises no event. */
export const BRING_TO_FRONT: Operations = [activate, select([RESTING_PLACE])];

export function welcomeTo(sheet: Sheet): void {
  turnTo(sheet.id);
  gestures.loseSelection();
  gestures.startFrom({ sheetId: sheet.id, areas: [RESTING_PLACE] });
  startWithWorkbook();
}
