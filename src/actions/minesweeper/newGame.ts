import {
  type Area,
  WHOLE_SHEET,
  addressOf,
  cellOf,
  contains,
  intersection,
  partOf,
} from "../../excel/address";
import { ACTIVE, type Visit } from "../../excel/visit";
import { entriesIn } from "../../excel/exchange";
import { sheetsWith, visibleSheetIds } from "../../excel/ownSheet";
import { type Sheet, each, usedPart } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { requireUnprotected, write } from "../../excel/write";
import type { Outcome } from "../outcome";
import { bestTimes, storedBestTimes } from "./bestTimes";
import { BRING_TO_FRONT, drawInPlaceOf, drawOnNewSheet, welcomeTo } from "./drawing";
import { startListening } from "./input/listening";
import { GAME_KEY, holdsGame } from "../reservations";
import { type Match, newMatch } from "./match";
import { options, setupFrom } from "./options";
import { play } from "./play";
import { queuedAction } from "./queue";
import { pictureOf } from "./sheet/faces";
import { boardOf, frameOf, isSameSize } from "./sheet/plan";
import { type Table, inspect, latestSheetId } from "./table";

/** Starts a game on the game's sheet, or on a new one where there is none or it holds something of a person's. */
export const newMinesweeper = queuedAction((visit) => start(visit, visit.choice === "new-sheet"));

/** Leaves every other game as it is. */
export const newMinesweeperSheet = queuedAction((visit) => start(visit, true));

async function start(visit: Visit, needsNewSheet: boolean): Promise<Outcome> {
  const { sheet, chosen, best, ids } = await visit.read(ACTIVE, {
    chosen: options.query,
    best: storedBestTimes.query,
    ids: visibleSheetIds,
  });
  bestTimes.set(best);
  options.requireAsShown();
  const match = newMatch(setupFrom(visit.words, options.resolve(visit, chosen)));
  await startListening(visit);

  const text = visit.words.minesweeper;
  const table = needsNewSheet ? undefined : await earlierGame(visit, sheet, ids);
  if (table?.sheet.id === sheet.id) requireUnprotected(visit.words, table.sheet);
  if (!table || !(await reuse(visit, table, match))) {
    if (table) visit.notes.add(text.sheetLeftAlone(table.sheet.name));
    await drawOnNewSheet(visit, match);
  }
  const message = text.started(addressOf(boardOf(match.game)), match.game.mines);
  return { tone: "success", code: "new-game", message, shownOnSheet: true };
}

/** The game on the active sheet, or else the one last played, or else the last in the workbook. */
async function earlierGame(visit: Visit, active: Sheet, ids: readonly string[]): Promise<Table | undefined> {
  const found = holdsGame(active)
    ? [active.id]
    : (await visit.read(active, { found: sheetsWith(GAME_KEY, ids) })).found;
  const id = found.find((other) => other === latestSheetId()) ?? found.at(-1);
  try {
    return id === undefined ? undefined : await inspect(visit, { id });
  } catch (error) {
    if (!(error instanceof Refusal && error.code.endsWith("-state"))) throw error;
    visit.notes.add(error.message);
    return undefined;
  }
}

async function reuse(visit: Visit, table: Table, match: Match): Promise<boolean> {
  const { sheet, match: old } = table;
  if (sheet.isProtected || !table.isInPlace || table.typed.size > 0) return false;
  if (isSameSize(old.game, match.game)) {
    await play(visit, sheet.id, () => match);
    await write(visit, sheet, BRING_TO_FRONT);
    welcomeTo(sheet);
    return true;
  }
  // Another size changes the widths of columns, which would spoil even what lies beside the board.
  if (!(await holdsOnlyGame(visit, table, match))) return false;
  await drawInPlaceOf(visit, table, match);
  return true;
}

async function holdsOnlyGame(
  visit: Visit,
  { sheet, match: old, isNoteTaken }: Table,
  next: Match,
): Promise<boolean> {
  const frame = frameOf(old.game);
  // A formula that shows nothing may not count as used, so the cells under the new board are read as well.
  const { used, formatted, here, there } = await visit.read(sheet, {
    used: usedPart(WHOLE_SHEET),
    formatted: each(
      newGround(boardOf(old.game), boardOf(next.game)).map((area) => usedPart(area, "formatting")),
    ),
    here: entriesIn(frame),
    there: entriesIn(frameOf(next.game)),
  });
  const picture = pictureOf(visit.words, old);
  return (
    !isNoteTaken &&
    !formatted.some(Boolean) &&
    (!used || contains(frame, used)) &&
    here.every(({ value }, cell) => value === "" || cell === 0 || picture[cell]) &&
    there.every(({ value }, cell) => value === "" || contains(frame, cellOf(frameOf(next.game), cell)))
  );
}

/** The parts of `next` beyond `old`, less the cells that touch it: its frame line may count as their formatting. */
function newGround(old: Area, next: Area): Area[] {
  const right = partOf(old, 0, old.columns + 1, next.rows, next.columns);
  const below = partOf(old, old.rows + 1, 0, next.rows, next.columns);
  return [right, below].flatMap((area) => intersection(area, next) ?? []);
}
