// One round trip that saves a game and redraws what changed. A batch cannot test and then write, so the same batch
// first reads all that it overwrites. If Undo, a co-author or an unheard edit has been at the sheet, it is put back.
import type { ActionContext } from "../../excel/actionContext";
import { type Area, cellOf } from "../../excel/address";
import { type CellContent, entriesIn, exchange, putEntries } from "../../excel/exchange";
import { type Operations, values } from "../../excel/operations";
import { type Sheet, allQueries, constant, each } from "../../excel/queries";
import type { Query } from "../../excel/roundTrip";
import type { Drawing, Revision } from "./adapter";
import { type SheetPicture, fillPatches, patchesBetween, placesOf, restyle } from "./picture";

export interface Write {
  readonly sheet: Sheet;
  readonly frame: Area;
  readonly drawing: Drawing<unknown>;
  /** What the sheet is taken to hold. */
  readonly expected: {
    readonly found: readonly CellContent[];
    readonly shown: SheetPicture;
    readonly savedRevision: Revision;
  };
  readonly savedRevision: Query<Revision>;
  /** Anything else that the write takes for granted, such as where the selection is. */
  readonly precondition?: Query<boolean>;
  /** Whether to read the cells that it neither writes nor watches, too. */
  readonly readsFrame: boolean;
  /** Hears of a write that was given up and has arrived after all. */
  onLate(): void;
}

export type WriteResult =
  | { readonly kind: "done"; readonly hasOtherEdits: boolean }
  | { readonly kind: "sheet-changed" | "precondition-failed"; readonly putBack: Operations };

export async function writeDrawing(context: ActionContext, write: Write): Promise<WriteResult> {
  const { frame, drawing, expected } = write;
  const { picture, watched, rescued = [], save } = drawing;
  const { found, shown } = expected;
  const patches = patchesBetween(frame, shown, picture, drawing.groupOf);
  const areas = write.readsFrame
    ? [frame]
    : [...patches.map(({ area }) => area), ...watched.map((cell) => cellOf(frame, cell))];

  const look = allQueries({
    revision: write.savedRevision,
    cells: each(areas.map(entriesIn)),
    spare: each(rescued.map(({ to }) => entriesIn(to))),
    backups: each(save?.backups ?? []),
    preconditionHolds: write.precondition ?? constant(true),
  });
  // The save goes last: if it has arrived, all is drawn.
  const operations = save && [
    drawing.before,
    rescued.map(({ to, text }) => values(to, [[text]])),
    fillPatches(frame, patches, picture),
    restyle(frame, shown, picture),
    drawing.after,
    save.operations,
  ];
  drawing.onSend?.();
  const seen = await exchange(context, write.sheet, look, operations, write.onLate);

  const before: CellContent[] = [];
  areas.forEach((area, index) => {
    placesOf(frame, area).forEach((cell, place) => (before[cell] = seen.cells[index][place]));
  });
  const isAsFound = (cell: number): boolean => before[cell].value === found[cell]?.value;
  const isAsExpected =
    seen.revision === expected.savedRevision &&
    seen.spare.every(([{ value }]) => value === "") &&
    [...watched, ...patches.flatMap(({ cells }) => cells)].every(
      (cell) => isAsFound(cell) || drawing.isOurs?.(cell, before[cell]),
    );
  if (isAsExpected && seen.preconditionHolds)
    return { kind: "done", hasOtherEdits: write.readsFrame && !before.every((_, cell) => isAsFound(cell)) };

  // Looks cannot be read cheaply, so those that are put back are those that were expected.
  const putBack = save && [
    seen.backups,
    restyle(frame, picture, shown),
    rescued.map(({ to }, index) => putEntries(to, seen.spare[index])),
    fillPatches(frame, [...patches].reverse(), before),
  ];
  return { kind: seen.preconditionHolds ? "sheet-changed" : "precondition-failed", putBack };
}
