// Reads a game's sheet, and tells the game's entries from a person's.
import type { ActionContext, SheetRef } from "../../../../excel/actionContext";
import { type CellContent, entriesIn } from "../../../../excel/exchange";
import { type Sheet, usedPart } from "../../../../excel/queries";
import { isUnreadable, unreadable } from "../../../../excel/stored";
import type { SheetReading } from "../../../../game/sheet/adapter";
import { type Face, type SheetPicture, indexIn, pictureOf } from "../../../../game/sheet/picture";
import type { Size } from "../../engine/board";
import { NOTE, STAMP, WAY_BACK, frameOf, isSameSize, spaceUnder } from "../../sheet/places";
import { minesweeperWords } from "../../words";
import { options } from "../options";
import { carryOverBestTimes, storedBestTimes } from "../results";
import { layoutOfGame } from "../sheet/faces";
import { isClock } from "../sheet/labels";
import { ownEntryTest } from "../sheet/ownership";
import { readStamp } from "../sheet/stamp";
import { type BoardOnSheet, visibleBoardOf } from "../sheet/visible";
import { type MinesweeperGame, inPlaceOf } from "../sheetGame";
import { savedEarlier, savedGame } from "../stored/storedGame";
import { gameOfCopy } from "./copies";
import { type GameSheetDetails, type GameSheet, runnerOf, sheets } from "./sheets";
import type { GameRunner } from "../../../../game/runner";
import { journaledGame } from "../stored/journal";
import { reconcile } from "./reconcile";

export interface LoadedSheet {
  readonly sheet: Sheet;
  /** Why the stored game cannot be used. */
  readonly problem?: Error;
  /** Undefined where the sheet has no game. */
  readonly contents?: Pick<GameSheetDetails, "storedEarlier" | "spareRow"> & {
    readonly found: readonly CellContent[];
    readonly visible: BoardOnSheet;
    /** A copy has its game, and no revision. `marked` is whether a hint or odds were drawn. */
    readonly saved: { readonly game: MinesweeperGame; readonly revision?: number; readonly marked: boolean };
  };
}

/** One round trip where the size of the board is known, from memory or from `corner`. */
export function load(
  context: ActionContext,
  ref: SheetRef,
  corner?: readonly CellContent[],
): Promise<LoadedSheet> {
  const known = typeof ref === "object" ? sheets.get(ref.id) : sheets.active.get();
  return loadAtSize(context, ref, known?.game.state ?? (corner && readStamp(corner[0]).size));
}

async function loadAtSize(
  context: ActionContext,
  ref: SheetRef,
  size: Size | undefined,
): Promise<LoadedSheet> {
  const { sheet, stored, earlier, found, under, chosen, best } = await context.read(ref, {
    stored: savedGame,
    earlier: savedEarlier,
    found: entriesIn(size ? frameOf(size) : STAMP),
    under: usedPart(size ? spaceUnder(size) : STAMP),
    chosen: options.query,
    best: storedBestTimes.query,
  });
  carryOverBestTimes(best);
  const stamp = readStamp(found[0]);
  const drawnSize = stamp.size ?? stored.value?.game.state;
  const isCopy = stored.status === "absent" && stamp.isInPlace && stamp.size !== undefined;
  if (!drawnSize || (stored.status !== "ok" && !isCopy)) {
    const what = minesweeperWords(context.words).storedGame(sheet.name);
    return { sheet, problem: unreadable(context.words, stored, what) };
  }
  if (!size || !isSameSize(size, drawnSize)) return loadAtSize(context, sheet, drawnSize);
  options.resolve(context, chosen);

  const visible = visibleBoardOf(size, found);
  const saved = stored.value ?? {
    game: sheets.get(sheet.id)?.game ?? (await gameOfCopy(context, sheet, visible, found)),
    marked: true,
  };
  const storedEarlier = isUnreadable(earlier) ? undefined : (earlier.value ?? []);
  const spareRow = under ? under.row + under.rows : spaceUnder(size).row;
  return { sheet, contents: { found, visible, saved, storedEarlier, spareRow } };
}

export function interpret(
  context: ActionContext,
  { sheet, problem, contents }: LoadedSheet,
  known: GameSheet | undefined,
  commit: (runner: GameRunner<MinesweeperGame>, before: MinesweeperGame, after: MinesweeperGame) => void,
): SheetReading<MinesweeperGame, GameSheetDetails> | undefined {
  if (problem) throw problem;
  if (!contents) return undefined;
  const { found, visible, saved, storedEarlier, spareRow } = contents;
  const last = known?.game ?? { ...saved.game, earlier: storedEarlier ?? [] };
  const journaled = known ? undefined : journaledGame(sheet.id, saved);
  const reconciled = reconcile({
    known,
    saved,
    journaled,
    earlier: last.earlier,
    stamp: readStamp(found[0]),
    visible,
  });
  const { status, hasUnsavedMoves } = reconciled;

  const runner = known?.runner ?? runnerOf(inPlaceOf(last, reconciled.game));
  const failed = known?.failedWrite;
  if (failed && reconciled.game === failed.after) commit(runner, failed.before, failed.after);
  else if (known && reconciled.game !== last) runner.update((now) => inPlaceOf(now, reconciled.game));
  const { game } = runner;

  const picture = pictureOf(layoutOfGame(context.words, game), frameOf(game.state));
  const showsGame = status === "in-sync" || status === "rewound";
  // A sheet with no clock may have other colours too, so none of its looks is taken for granted.
  const hasClock = isClock(found[indexIn(frameOf(visible), WAY_BACK)].value);
  const isAsSaved = status === "in-sync" && !known && !saved.marked && hasClock;
  const drawn = showsGame && reconciled.isUnchanged && known ? known.shown : isAsSaved ? picture : [];
  // Where the cells may be a mixture, any of the sheet's games may have left its numbers.
  const possibleGames = showsGame ? [game] : [game, saved.game, last, failed?.after ?? game, ...last.earlier];
  const foreign = status === "moved" ? [] : foreignCells(visible, found, picture, drawn, possibleGames);
  const optional = [NOTE, WAY_BACK].map((area) => indexIn(frameOf(visible), area));
  const typed = foreign.filter((cell) => !optional.includes(cell));

  const kept = drawn.map((face, cell) => (face && stillShows(found[cell], face) ? face : undefined));
  // After Undo, an entry that was there already is left alone: Undo has to get past the write that mended it.
  const hasEditedTiles =
    (status === "in-sync" && drawn.length > 0 && typed.length > 0) ||
    drawn.some((face, cell) => !optional.includes(cell) && face !== kept[cell]);
  // Where what was drawn is not known, the cells tell it, so that the next change to them is noticed.
  const shown =
    showsGame && drawn.length === 0
      ? found.map((entry, cell) => (picture[cell] && !foreign.includes(cell) ? entry : undefined))
      : kept;
  const leftToUser = foreign.filter((cell) => optional.includes(cell));
  return {
    sheet,
    runner,
    status,
    hasUnsavedMoves,
    savedRevision: saved.revision,
    found,
    shown,
    isStale: typed.length > 0,
    details: { storedEarlier, spareRow, hasEditedTiles, typed, leftToUser },
  };
}

/** Those of the game's cells that hold a person's entry. `drawn` is what they should hold, if that is known. */
function foreignCells(
  size: Size,
  found: readonly CellContent[],
  picture: SheetPicture,
  drawn: SheetPicture,
  possibleGames: readonly MinesweeperGame[],
): number[] {
  const isOurs = ownEntryTest(
    size,
    possibleGames.map(({ state }) => state),
  );
  return found.flatMap((entry, cell) =>
    (cell === 0 || picture[cell]) && !isOurs(cell, entry, drawn[cell]) ? [cell] : [],
  );
}

/** Formats are compared only as to whether they hide, since Excel may hand one back spelled differently. */
function stillShows(found: CellContent, face: Face): boolean {
  return found.value === face.value && found.format.startsWith(";") === face.format?.startsWith(";");
}
