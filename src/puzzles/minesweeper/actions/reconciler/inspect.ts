// Reads a sheet, and brings what is known of it up to date. It never writes, so Undo can go on past it.
import type { Size } from "../../engine/board";
import { type Entry, entriesIn } from "../../../../excel/exchange";
import { usedPart } from "../../../../excel/queries";
import { Refusal } from "../../../../excel/refusal";
import { isUnreadable, unreadable } from "../../../../excel/stored";
import type { SheetRef, ActionContext } from "../../../../excel/actionContext";
import { NOTE, STAMP, WAY_BACK, frameOf, isSameSize, spaceUnder } from "../../sheet/places";
import type { MinesweeperCode } from "../codes";
import { options } from "../options";
import { carryOverBestTimes, storedBestTimes } from "../results";
import { type Picture, indexIn, pictureOf } from "../sheet/faces";
import { recogniser } from "../sheet/ownership";
import { sightOf } from "../sheet/sight";
import { readStamp } from "../sheet/stamp";
import type { SheetGame } from "../sheetGame";
import { savedEarlier, savedGame } from "../stored/storedGame";
import { judge } from "./judge";
import { gameOfCopy } from "./takeUp";
import {
  type Tracked,
  activeSheetKnown,
  doubtsOf,
  earlierThan,
  forget,
  isBoardAhead,
  knownSheet,
  remember,
  sheetsWithoutGame,
} from "./tracking";
import { minesweeperWords } from "../../words";

/** What is known of the sheet, read again only if there is reason to doubt it. */
export async function trackedOn(context: ActionContext, sheetId: string): Promise<Tracked> {
  const tracked = knownSheet(sheetId);
  return tracked && !tracked.isDoubtful ? tracked : inspect(context, { id: sheetId });
}

function sizeKnownFor(ref: SheetRef): Size | undefined {
  return (typeof ref === "object" ? knownSheet(ref.id) : activeSheetKnown())?.game.state;
}

/** Refuses with `no-game` where there is none. */
export async function inspect(
  context: ActionContext,
  ref: SheetRef,
  size = sizeKnownFor(ref),
): Promise<Tracked> {
  const doubtsBefore = typeof ref === "object" ? doubtsOf(ref.id) : undefined;
  const { sheet, loaded, loadedEarlier, found, under, chosen, best } = await context.read(ref, {
    loaded: savedGame,
    loadedEarlier: savedEarlier,
    found: entriesIn(size ? frameOf(size) : STAMP),
    under: usedPart(size ? spaceUnder(size) : STAMP),
    chosen: options.query,
    best: storedBestTimes.query,
  });
  carryOverBestTimes(best);
  const stamp = readStamp(found[0]);
  const drawnSize = stamp.size ?? loaded.value?.game.state;
  const isCopy = loaded.status === "absent" && stamp.isInPlace && stamp.size !== undefined;
  if (!drawnSize || (loaded.status !== "ok" && !isCopy)) {
    forget(sheet.id);
    if (loaded.status === "absent") sheetsWithoutGame.add(sheet.id);
    const { storedGame, noGame } = minesweeperWords(context.words);
    throw (
      unreadable(context.words, loaded, storedGame(sheet.name)) ??
      new Refusal<MinesweeperCode>("no-game", noGame)
    );
  }
  if (!size || !isSameSize(size, drawnSize)) return inspect(context, sheet, drawnSize);
  options.resolve(context, chosen);

  const sight = sightOf(size, found);
  const saved = loaded.value ?? {
    game: knownSheet(sheet.id)?.game ?? (await gameOfCopy(context, sheet, sight, found)),
    revision: undefined,
    marked: true,
  };
  const known = knownSheet(sheet.id);
  const storedEarlier = isUnreadable(loadedEarlier) ? undefined : (loadedEarlier.value ?? []);
  const earlier = known?.earlier ?? storedEarlier ?? [];
  const verdict = judge({ known, saved, earlier, stamp, sight, isBoardAhead: isBoardAhead(sheet.id) });
  const { phase, game } = verdict;

  const picture = pictureOf(context.words, game);
  const isAsLeft = known?.phase === "in-step" && known.storedRevision === saved.revision;
  const drawn = phase !== "in-step" ? [] : isAsLeft ? known.shown : known || saved.marked ? [] : picture;
  // Where the picture is not known, any of the sheet's games may have left its numbers.
  const drawers = [game, saved.game, known?.game, known?.attempt?.drawn, ...earlier];
  const isMixed = phase === "behind" || phase === "astray";
  const cells =
    phase === "displaced" ? UNSEEN : compare(size, found, picture, drawn, isMixed ? drawers : [game]);
  return remember({
    ...verdict,
    ...cells,
    sheet,
    earlier: earlierThan(game, { game: known?.game ?? saved.game, earlier }),
    storedRevision: saved.revision,
    storedEarlier,
    unconfirmed: known?.unconfirmed ?? [],
    found,
    spareRow: under ? under.row + under.rows : spaceUnder(size).row,
    isDoubtful:
      phase === "displaced" ||
      sheet.isProtected ||
      cells.typed.length > 0 ||
      (doubtsBefore !== undefined && doubtsOf(sheet.id) !== doubtsBefore),
  });
}

type Comparison = Pick<Tracked, "shown" | "isDefaced" | "typed" | "ceded">;

const UNSEEN: Comparison = { shown: [], isDefaced: false, typed: [], ceded: [] };

/** Tells our entries from a person's. `picture` has the game's cells, and `drawn` what they should hold, if known. */
function compare(
  size: Size,
  found: readonly Entry[],
  picture: Picture,
  drawn: Picture,
  drawers: readonly (SheetGame | undefined)[],
): Comparison {
  const isOurs = recogniser(
    size,
    drawers.flatMap((game) => game?.state ?? []),
  );
  const optional = [NOTE, WAY_BACK].map((area) => indexIn(frameOf(size), area));
  const foreign = found.flatMap((entry, cell) =>
    (cell === 0 || picture[cell]) && !isOurs(cell, entry, drawn[cell]) ? [cell] : [],
  );
  const typed = foreign.filter((cell) => !optional.includes(cell));
  const shown = drawn.map((face, cell) => (face && stillShows(found[cell], face) ? face : undefined));
  return {
    shown,
    typed,
    ceded: foreign.filter((cell) => optional.includes(cell)),
    isDefaced: drawn.some(
      (face, cell) => typed.includes(cell) || (!optional.includes(cell) && face !== shown[cell]),
    ),
  };
}

/** Formats are compared only as to whether they hide, since Excel may hand one back spelled differently. */
function stillShows(found: Entry, face: Entry): boolean {
  return found.value === face.value && found.format.startsWith(";") === face.format.startsWith(";");
}
