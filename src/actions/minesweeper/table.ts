// What this runtime knows of each sheet. With it a move needs no reading first.
import type { Size } from "../../engines/minesweeper/board";
import { isSameArea } from "../../excel/address";
import type { Visit, SheetRef } from "../../excel/visit";
import { type Entry, entriesIn } from "../../excel/exchange";
import { type Sheet, constant } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { unreadable } from "../../excel/stored";
import type { Words } from "../../i18n";
import { observable } from "../observable";
import { freshSeed } from "../seed";
import type { MinesweeperCode } from "./codes";
import { bestTimes, storedBestTimes } from "./bestTimes";
import type { Match } from "./match";
import { options } from "./options";
import { type IsOurs, type Picture, indexIn, pictureOf, recogniser } from "./sheet/faces";
import { NOTE, frameOf, isSameSize } from "./sheet/plan";
import { readStamp } from "./sheet/stamp";
import { type SavedMatch, savedMatch } from "./storedMatch";

export interface Table {
  readonly sheet: Sheet;
  /** The truth. After a failed write it is ahead of the stored match. */
  readonly match: Match;
  readonly revision: number;
  readonly storedRevision: number;
  /** Revisions that failed and late writes may leave in storage. `match` is ahead of them all. */
  readonly outdated: readonly number[];
  readonly stamp: Entry;
  /** False once rows or columns have moved the board, or where the sheet shows one of another size. */
  readonly isInPlace: boolean;
  /** Empty where the picture is not known, as after Undo or a failed write. */
  readonly shown: Picture;
  /** Whether the picture is known, and some of its cells were found changed. */
  readonly isDefaced: boolean;
  /** What a person has put in the game's cells, by place in the frame. */
  readonly typed: ReadonlyMap<number, Entry>;
  /** The note's cell looks free, so the game gives way to a person who uses it. */
  readonly isNoteTaken: boolean;
  /** Whether the sheet has to be read again before anything is written. */
  readonly isDoubtful: boolean;
}

const tables = new Map<string, Table>();
/** For each sheet, the match that the present one replaced. Undo or a failed write can bring its picture back. */
const replaced = new Map<string, Match>();
/** Sheets whose events are dropped at once. */
export const sheetsWithoutGame = new Set<string>();

let activeId: string | undefined;
/** The game on the active sheet, for the pane. */
export const activeMatch = observable<Match | undefined>(undefined);

export const knownTable = (sheetId: string): Table | undefined => tables.get(sheetId);

export function turnTo(sheetId: string | undefined): void {
  activeId = sheetId;
  activeMatch.set(sheetId === undefined ? undefined : tables.get(sheetId)?.match);
}

export function remember(table: Table): Table {
  const earlier = tables.get(table.sheet.id)?.match;
  const { game } = table.match;
  if (earlier && (!isSameSize(earlier.game, game) || (earlier.game.minefield && !game.minefield)))
    replaced.set(table.sheet.id, earlier);
  // Deleted first, so that the map ends with the latest game.
  tables.delete(table.sheet.id);
  tables.set(table.sheet.id, table);
  sheetsWithoutGame.delete(table.sheet.id);
  turnTo(activeId);
  return table;
}

export const latestSheetId = (): string | undefined => [...tables.keys()].at(-1);

export function forget(sheetId: string): void {
  tables.delete(sheetId);
  replaced.delete(sheetId);
  turnTo(activeId);
}

export function doubt(sheetId: string): void {
  const table = tables.get(sheetId);
  if (table) tables.set(sheetId, { ...table, isDoubtful: true });
}

/** Until a game has mines, the only numbers of ours on its sheet are those of the game before. */
export function recogniserFor(sheetId: string, { game }: Match): IsOurs {
  const former = replaced.get(sheetId)?.game;
  return recogniser(!game.minefield && former && isSameSize(former, game) ? former : game);
}

export async function tableOn(visit: Visit, sheetId: string): Promise<Table> {
  const table = tables.get(sheetId);
  return table && !table.isDoubtful ? table : inspect(visit, { id: sheetId });
}

/** Reads a sheet's game, and compares the cells with it. Refuses with `no-game` where there is none. */
export async function inspect(visit: Visit, ref: SheetRef, size = sizeKnownFor(ref)): Promise<Table> {
  const { sheet, saved, entries, chosen, best } = await visit.read(ref, {
    saved: savedMatch,
    entries: size ? entriesIn(frameOf(size)) : constant<Entry[]>([]),
    chosen: options.query,
    best: storedBestTimes.query,
  });
  bestTimes.set(best);
  if (saved.status !== "ok") {
    forget(sheet.id);
    if (saved.status === "absent") sheetsWithoutGame.add(sheet.id);
    const { storedGame, noGame } = visit.words.minesweeper;
    throw (
      unreadable(visit.words, saved, storedGame(sheet.name)) ??
      new Refusal<MinesweeperCode>("no-game", noGame)
    );
  }

  const stamp = entries[0] && readStamp(entries[0]);
  const truth =
    undoneResize(sheet.id, saved.value, stamp?.size) ??
    reconcile(visit.words, tables.get(sheet.id), saved.value);
  const { game } = truth.match;
  if (!size || !isSameArea(frameOf(size), frameOf(game))) return inspect(visit, sheet, game);
  options.resolve(visit, chosen);

  const isInPlace = stamp.isInPlace && isSameSize(stamp.size ?? game, game);
  // A write begins with the stamp and ends with the save, so only both together show that it was whole.
  const isInStep = stamp.revision === truth.revision && stamp.revision === saved.value.revision;
  const drawn = isInStep ? truth.shown : [];
  const note = indexIn(frameOf(game), NOTE);
  const isOurs = recogniserFor(sheet.id, truth.match);
  const typed = new Map<number, Entry>();
  pictureOf(visit.words, truth.match).forEach((face, cell) => {
    if (face && cell !== note && !isOurs(cell, entries[cell], isInStep ? face : undefined))
      typed.set(cell, entries[cell]);
  });
  if (!isOurs(0, entries[0])) typed.set(0, entries[0]);
  const shown = drawn.map((face, cell) => (face && stillShows(entries[cell], face) ? face : undefined));
  return remember({
    ...truth,
    sheet,
    storedRevision: saved.value.revision,
    stamp: entries[0],
    isInPlace,
    shown,
    isDefaced: drawn.some((face, cell) => typed.has(cell) || (cell !== note && face !== shown[cell])),
    typed,
    isNoteTaken: !isOurs(note, entries[note]),
    isDoubtful: !isInPlace || sheet.isProtected || typed.size > 0,
  });
}

function sizeKnownFor(ref: SheetRef): Size | undefined {
  const id = typeof ref === "object" ? ref.id : activeId;
  return id === undefined ? undefined : tables.get(id)?.match.game;
}

/** Formats are compared only as to whether they hide, since Excel may hand one back spelled differently. */
function stillShows(found: Entry, face: Entry): boolean {
  return found.value === face.value && found.format.startsWith(";") === face.format.startsWith(";");
}

type Truth = Pick<Table, "match" | "revision" | "outdated" | "shown">;

/** Undo can bring back the last board's size and leave the stored match. The game that the person sees goes on. */
function undoneResize(sheetId: string, saved: SavedMatch, drawn: Size | undefined): Truth | undefined {
  const table = tables.get(sheetId);
  const former = replaced.get(sheetId);
  if (!table || !former || !drawn || table.storedRevision !== saved.revision) return undefined;
  if (isSameSize(drawn, table.match.game) || !isSameSize(drawn, former.game)) return undefined;
  const match = { ...former, assisted: former.assisted || former.startedAt !== null };
  return { match, revision: freshSeed(), outdated: [saved.revision], shown: [] };
}

/** Storage is the truth, unless it is only behind our own moves. */
function reconcile(words: Words, earlier: Table | undefined, { match, revision, marked }: SavedMatch): Truth {
  if (!earlier) return { match, revision, outdated: [], shown: marked ? [] : pictureOf(words, match) };
  if (revision === earlier.revision || earlier.outdated.includes(revision)) return earlier;
  // Undo or a co-author has changed the game, so its time is no longer one player's unaided work.
  const isSameGame = match.startedAt !== null && match.startedAt === earlier.match.startedAt;
  return { match: isSameGame ? { ...match, assisted: true } : match, revision, outdated: [], shown: [] };
}
