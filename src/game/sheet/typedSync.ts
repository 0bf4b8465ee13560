// The sheet sync for any game that is played by typing, and how such games follow Excel's events.
import type { ActionContext, SheetRef } from "../../excel/actionContext";
import { running } from "../../excel/actions/activity";
import { type Area, cellCount } from "../../excel/address";
import type { ChangeEvent } from "../../excel/events";
import type { CellContent } from "../../excel/exchange";
import type { Sheet } from "../../excel/queries";
import type { Query } from "../../excel/roundTrip";
import type { AnyGame } from "../record";
import type { KnownSheet, Revision } from "./adapter";
import { catchingUp } from "./catchUp";
import { type Following, follow } from "./follow";
import { indexIn } from "./picture";
import { SheetSync } from "./sync";
import type { TypedGame } from "./typedGame";
import type { Cells } from "./view";

/** What a puzzle makes of one look at a sheet. */
export interface TypedReading<Typed> {
  readonly game: Typed;
  /** The game's cells as they are, and as its view would have written them. */
  readonly found: readonly CellContent[];
  readonly cells: Cells;
  /** Those that the game must not write. */
  readonly fixed: readonly number[];
  readonly savedRevision: Revision;
  /** Whether the sheet has to be read again before anything is written. */
  readonly isStale?: boolean;
}

/** Where a puzzle keeps its game. `Loaded` is all that one look at a sheet reads. */
interface TypedStorage<Typed, Loaded> {
  mayHoldGame(sheet: Sheet, corner: readonly CellContent[]): boolean;
  load(context: ActionContext, ref: SheetRef): Promise<Loaded>;
  /** Its game is `old` while that is still the sheet's. Undefined where the sheet has none. */
  read(context: ActionContext, loaded: Loaded, old: Typed | undefined): TypedReading<Typed> | undefined;
  readonly savedRevision: Query<Revision>;
}

const MOST_EDITS = 500;

/** For each sheet, what Excel has said that a person edited since the last look. There may have been none yet. */
const edits = new Map<string, readonly Area[]>();

function takeEditsOn(sheetId: string): readonly Area[] {
  const areas = edits.get(sheetId) ?? [];
  edits.delete(sheetId);
  return areas;
}

export function typedSync<
  Game extends AnyGame,
  Typed extends TypedGame<Game>,
  Loaded extends { readonly sheet: Sheet },
>(storage: TypedStorage<Typed, Loaded>): SheetSync<Game, Typed, Loaded> {
  return new SheetSync<Game, Typed, Loaded>({
    ...storage,
    isTyped: true,
    interpret(context, loaded, known) {
      const { sheet } = loaded;
      const edited = takeEditsOn(sheet.id);
      const reading = storage.read(context, loaded, known?.details);
      if (!reading) return undefined;
      const { game, found, cells, fixed, savedRevision, isStale = false } = reading;
      const status = game.takeEdits(cells, fixed, edited) === "conflict" ? "moved" : "in-sync";
      const { runner, hasUnsavedMoves } = game;
      return {
        sheet,
        runner,
        status,
        hasUnsavedMoves,
        savedRevision,
        found,
        shown: found,
        isStale,
        details: game,
      };
    },
    frameOf: ({ details }) => details.frame,
    draw: (_, known, game) => known.details.draw(known, game),
  });
}

/** Keeps each game and its cells alike from now on. `afterwards` runs whenever they have been made so. */
export function followTyping<
  Game extends AnyGame,
  Typed extends TypedGame<Game>,
  Loaded extends { readonly sheet: Sheet },
>(
  sync: SheetSync<Game, Typed, Loaded>,
  afterwards?: (context: ActionContext, known: KnownSheet<Game, Typed>) => Promise<void>,
): Following & { catchUp(sheetId: string): Promise<void> } {
  const { sheets } = sync;
  const catchUp = catchingUp(sync, afterwards);
  sheets.playedElsewhere.subscribe(() => {
    const played = sheets.playedElsewhere.get();
    if (played) void catchUp(played.sheet.id);
  });

  function changed({ sheetId, areas, isOwn, isStructural }: ChangeEvent): void {
    if (isOwn || isStructural || sheets.withoutGame.has(sheetId)) return;
    edits.set(sheetId, [...(edits.get(sheetId) ?? []), ...areas].slice(-MOST_EDITS));
  }

  /** Plays what was typed without reading it. The write that saves the move confirms it. */
  function playTyped({ sheetId, areas, value, isRemote, isStructural }: ChangeEvent): boolean {
    const known = sheets.get(sheetId);
    const isOneCell = areas.length === 1 && cellCount(areas[0]) === 1 && !isStructural;
    // A read that is under way may be older than the entry, and would take it back.
    const isQuiet = !sync.busy.has(sheetId) && running.get().length === 0;
    if (!known || known.isStale || !isQuiet || isRemote || !isOneCell || value === undefined) return false;
    const cell = indexIn(known.details.frame, areas[0]);
    if (!sheets.fromSheet(() => known.details.takeTyped(cell, value, edits.get(sheetId) ?? []))) return false;
    edits.delete(sheetId);
    const entry = { ...known.found[cell], value };
    sheets.change(sheetId, {
      found: known.found.map((old, at) => (at === cell ? entry : old)),
      shown: known.shown.map((old, at) => (at === cell ? entry : old)),
      hasUnsavedMoves: true,
    });
    return true;
  }

  return { ...follow(sync, { edited: catchUp, playTyped, listener: { changed } }), catchUp };
}
