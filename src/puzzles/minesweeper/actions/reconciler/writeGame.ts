// One round trip that saves a game and redraws what changed. The same batch first reads all that it overwrites,
// so that if Undo, a co-author or an unheard edit has been at the sheet, everything can be put back.
import { startWithWorkbook } from "../../../../excel/addin";
import { type Area, cellOf } from "../../../../excel/address";
import { type Entry, entriesIn, exchange, putEntries } from "../../../../excel/exchange";
import { drawOnSheet } from "../../../../excel/layout";
import { values } from "../../../../excel/operations";
import { all, constant, each } from "../../../../excel/queries";
import { type Query, isFault } from "../../../../excel/roundTrip";
import type { ActionContext } from "../../../../excel/actionContext";
import { write } from "../../../../excel/write";
import { tiles } from "../../sheet/gameSheet";
import { STAMP, frameOf } from "../../sheet/places";
import { freshSeed } from "../../../../common/seed";
import { pictureOf } from "../sheet/faces";
import { recogniser } from "../sheet/ownership";
import { fillPatches, patchesBetween, placesOf, restyle } from "../sheet/paint";
import { stampFor } from "../sheet/stamp";
import type { SheetGame } from "../sheetGame";
import { earlierBackup, gameBackup, saveEarlier, saveGame, savedRevision } from "../stored/storedGame";
import type { Slip } from "./slips";
import { type Tracked, doubt, doubtsOf, earlierThan, remember } from "./tracking";

export interface Writing {
  readonly tracked: Tracked;
  readonly game: SheetGame;
  /** What the write takes for granted besides `tracked`, such as where the selection is. */
  readonly premise?: Query<boolean>;
  /** Cells of the frame that must hold nothing of a person's either, though they are not written. */
  readonly watched: readonly number[];
  readonly slips: readonly Slip[];
  /** It goes in the note, since Excel may refuse to open the pane. */
  readonly remark: string;
  /** Hears of a write that was given up and has arrived after all. */
  onLate(): void;
}

/** After any but "done", the sheet is as it was. After a failure, what is tracked has the attempt. */
export type WriteResult = "done" | "sheet-changed" | "wrong-premise";

export async function writeGame(context: ActionContext, writing: Writing): Promise<WriteResult> {
  const { tracked, game, premise, watched, slips } = writing;
  const { sheet, shown, storedEarlier } = tracked;
  const frame = frameOf(game.state);
  const picture = pictureOf(context.words, game, writing.remark);
  for (const cell of tracked.ceded) picture[cell] = undefined;
  const patches = patchesBetween(frame, shown, picture);
  const isIdle = tracked.phase === "in-step" && game === tracked.game && patches.length + slips.length === 0;
  const revision = freshSeed();
  const stamp = stampFor(game.state, revision);
  const earlier = earlierThan(game, tracked);
  const savesEarlier = storedEarlier !== undefined && idsOf(earlier) !== idsOf(storedEarlier);

  const look = all({
    saved: savedRevision,
    stamp: entriesIn(STAMP),
    patched: entriesInEach(patches.map(({ area }) => area)),
    watched: entriesInEach(watched.map((cell) => cellOf(frame, cell))),
    spare: entriesInEach(slips.map(({ to }) => to)),
    backups: each(isIdle ? [] : savesEarlier ? [gameBackup, earlierBackup] : [gameBackup]),
    isPremiseTrue: premise ?? constant(true),
  });
  // A protected sheet stops this at the stamp, before anything has changed; and if the game is saved, all is drawn.
  const operations = !isIdle && [
    putEntries(STAMP, [stamp]),
    slips.map(({ to, text }) => values(to, [[text]])),
    fillPatches(frame, patches, picture),
    restyle(frame, shown, picture),
    (tracked.isDefaced || shown.length === 0) && drawOnSheet(tiles(game.state)),
    savesEarlier && saveEarlier(earlier),
    saveGame(game, revision),
  ];

  const doubtsBefore = doubtsOf(sheet.id);
  const inDoubt: Tracked = { ...tracked, isDoubtful: true, unconfirmed: [...tracked.unconfirmed, revision] };
  let seen;
  try {
    seen = await exchange(context, sheet, look, operations, writing.onLate);
  } catch (error) {
    if (isFault(error, "timeout", "excel-error") && !isIdle)
      remember({ ...inDoubt, attempt: { revision, drawn: game, isKept: !premise } });
    doubt(sheet.id);
    throw error;
  }

  const before: Entry[] = [];
  patches.forEach((patch, index) => {
    placesOf(frame, patch).forEach((cell, place) => (before[cell] = seen.patched[index][place]));
  });
  watched.forEach((cell, index) => ([before[cell]] = seen.watched[index]));
  const isOurs = recogniser(game.state, []);
  const isExpected = (cell: number): boolean =>
    before[cell].value === tracked.found[cell]?.value || isOurs(cell, before[cell], shown[cell]);
  const isAsKnown =
    (seen.saved.status === "ok" || seen.saved.status === "absent") &&
    seen.saved.value === tracked.storedRevision &&
    seen.stamp[0].value === tracked.found[0].value &&
    seen.spare.every(([{ value }]) => value === "") &&
    [...watched, ...patches.flatMap(({ cells }) => cells)].every(isExpected);

  if (isAsKnown && seen.isPremiseTrue) {
    if (isIdle) return "done";
    // A copy has just become a game.
    if (tracked.storedRevision === undefined) startWithWorkbook();
    remember({
      ...tracked,
      phase: "in-step",
      game,
      earlier,
      leads: false,
      isDoubtful: doubtsOf(sheet.id) !== doubtsBefore,
      storedRevision: revision,
      storedEarlier: storedEarlier && earlier,
      found: [stamp],
      shown: picture,
      isDefaced: false,
      typed: [],
    });
    return "done";
  }
  doubt(sheet.id);
  if (!isIdle) {
    // Looks cannot be read cheaply, so those that are put back are only those that were expected.
    remember({ ...inDoubt, shown: [] });
    await write(context, sheet, [
      seen.backups,
      fillPatches(frame, patches, before),
      restyle(frame, picture, shown),
      slips.map(({ to }, index) => putEntries(to, seen.spare[index])),
      putEntries(STAMP, seen.stamp),
    ]);
  }
  return seen.isPremiseTrue ? "sheet-changed" : "wrong-premise";
}

const entriesInEach = (areas: readonly Area[]): Query<Entry[][]> => each(areas.map(entriesIn));

const idsOf = (games: readonly SheetGame[]): string => games.map(({ id }) => id).join();
