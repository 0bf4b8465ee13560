// One round trip that saves a match and redraws what changed. The same batch first reads all that it overwrites,
// so that if Undo, a co-author or an unheard edit has been at the sheet, everything can be put back.
import type { Visit } from "../../excel/visit";
import { type Entry, entriesIn, exchange, putEntries } from "../../excel/exchange";
import { all, constant, each } from "../../excel/queries";
import { type Query, isFault } from "../../excel/roundTrip";
import { write } from "../../excel/write";
import { freshSeed } from "../seed";
import { bestTimes, bestTimesBackup, improvedBy, storedBestTimes } from "./bestTimes";
import type { Match } from "./match";
import { indexIn, pictureOf } from "./sheet/faces";
import { fillPatches, patchesBetween, placesOf, restyle } from "./sheet/paint";
import { NOTE, STAMP, drawTileLines, frameOf } from "./sheet/plan";
import { stampFor } from "./sheet/stamp";
import { matchBackup, saveMatch, savedMatch } from "./storedMatch";
import { type Table, doubt, knownTable, recogniserFor, remember } from "./table";

export interface Turn {
  readonly table: Table;
  readonly match: Match;
  /** What the turn takes for granted besides the table, such as where the selection is. */
  readonly premise?: Query<boolean>;
  /** It goes in the note too, since Excel may refuse to open the pane. */
  readonly remark?: string;
  /** Hears of a write that was given up and has arrived after all. */
  onLate(): void;
}

/** After any but "done", the sheet is as it was. After a failure the table has the move, unless it had a premise. */
export type TurnResult = "done" | "sheet-changed" | "wrong-premise";

export async function takeTurn(
  visit: Visit,
  { table, match, premise, remark, onLate }: Turn,
): Promise<TurnResult> {
  const { sheet, shown } = table;
  const frame = frameOf(match.game);
  const picture = pictureOf(visit.words, match, remark);
  if (table.isNoteTaken) picture[indexIn(frame, NOTE)] = undefined;
  const patches = patchesBetween(frame, shown, picture);
  const isIdle = match === table.match && patches.length === 0 && table.storedRevision === table.revision;
  const revision = isIdle ? table.revision : freshSeed();
  const stamp = stampFor(match.game, revision);
  const best = isIdle ? undefined : improvedBy(match);

  const look = all({
    saved: savedMatch,
    stamp: entriesIn(STAMP),
    found: each(patches.map(({ area }) => entriesIn(area))),
    best: best ? storedBestTimes.query : constant(bestTimes.get()),
    backups: each(isIdle ? [] : best ? [matchBackup, bestTimesBackup] : [matchBackup]),
    isPremiseTrue: premise ?? constant(true),
  });
  // A protected sheet stops this at the stamp, before anything has changed; and if the match is saved, all is drawn.
  const operations = !isIdle && [
    putEntries(STAMP, [stamp]),
    fillPatches(frame, patches, picture),
    restyle(frame, shown, picture),
    (table.isDefaced || shown.length === 0) && drawTileLines(match.game),
    saveMatch(match, revision),
    best && storedBestTimes.save(best),
  ];
  const moved: Table = { ...table, match, revision, shown: picture };

  let seen;
  try {
    seen = await exchange(visit, sheet, look, operations, onLate);
  } catch (error) {
    if (isFault(error, "sheet-gone")) throw error;
    const mayHaveArrived = isFault(error, "timeout", "excel-error") && !isIdle;
    const outdated = [...table.outdated, table.storedRevision, table.revision, revision];
    if (mayHaveArrived) remember({ ...(premise ? table : moved), outdated });
    doubt(sheet.id);
    throw error;
  }

  const overwritten: Entry[] = [];
  patches.forEach((patch, index) => {
    placesOf(frame, patch).forEach((cell, place) => (overwritten[cell] = seen.found[index][place]));
  });
  const isOurs = recogniserFor(sheet.id, table.match);
  const isExpected = (cell: number): boolean =>
    isOurs(cell, overwritten[cell], shown[cell]) || overwritten[cell].value === table.typed.get(cell)?.value;
  const isAsKnown =
    seen.saved.value?.revision === table.storedRevision &&
    seen.stamp[0].value === table.stamp.value &&
    JSON.stringify(seen.best) === JSON.stringify(bestTimes.get()) &&
    patches.every(({ cells }) => cells.every(isExpected));

  if (isAsKnown && seen.isPremiseTrue) {
    if (best) bestTimes.set({ status: "ok", value: best });
    // A change that was heard of meanwhile still has to be looked at.
    const isDoubtful = knownTable(sheet.id) !== table;
    remember({
      ...moved,
      storedRevision: revision,
      stamp,
      isDefaced: false,
      typed: new Map(),
      isDoubtful,
    });
    return "done";
  }
  doubt(sheet.id);
  if (!isIdle) {
    const cells = [fillPatches(frame, patches, overwritten), restyle(frame, picture, shown)];
    await write(visit, sheet, [seen.backups, cells, putEntries(STAMP, seen.stamp)]);
  }
  return seen.isPremiseTrue ? "sheet-changed" : "wrong-premise";
}
