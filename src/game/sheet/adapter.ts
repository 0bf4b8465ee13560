// What the sheet sync knows of a sheet, and how it reads and writes one. typedSync.ts has the adapter for all games
// that are typed. A game needs its own only if its cells are a mere picture, as minesweeper's are.
import type { Words } from "../../common/words";
import type { ActionContext, SheetRef } from "../../excel/actionContext";
import type { Area } from "../../excel/address";
import type { CellContent } from "../../excel/exchange";
import type { Operation, Operations } from "../../excel/operations";
import type { Sheet } from "../../excel/queries";
import type { Refusal } from "../../excel/refusal";
import type { Query } from "../../excel/roundTrip";
import type { AnyGame } from "../record";
import type { SheetPicture } from "./picture";
import type { GameRunner } from "../runner";

/** How a sheet's cells stand to its game. */
export type SyncStatus =
  /** The cells show the game as it was saved. */
  | "in-sync"
  /** Undo or copying left the cells at an earlier position, and the game has been taken back there. */
  | "rewound"
  /** The cells may lack moves of the game, as after a write that failed. */
  | "behind"
  /** The cells show no position that is known. */
  | "unrecognized"
  /** Rows or columns have moved the board, or something else is in its place. */
  | "moved";

/** Tells one save from another. Undefined where nothing is saved, as on a copy before its first move. */
export type Revision = string | number | undefined;

/** What a puzzle makes of one look at its sheet. */
export interface SheetReading<Game extends AnyGame, Details> {
  readonly sheet: Sheet;
  readonly runner: GameRunner<Game>;
  readonly status: SyncStatus;
  /** While it has, the game gives way to nothing that is stored. */
  readonly hasUnsavedMoves: boolean;
  readonly savedRevision: Revision;
  /** What each cell of the frame holds, row by row. */
  readonly found: readonly CellContent[];
  /** What the game has drawn there, as far as that is known. */
  readonly shown: SheetPicture;
  /** Whether the sheet has to be read again before anything is written. */
  readonly isStale: boolean;
  /** Whatever else the puzzle needs for its next write. */
  readonly details: Details;
}

/** A write that Excel failed or left unanswered. Any part of it may have landed. */
export interface FailedWrite<Game> {
  readonly revision: Revision;
  /** The game before its move, and the one that it drew. */
  readonly before: Game;
  readonly after: Game;
  /** Whether its move stands, should the sheet turn out to have been as it was thought to be. */
  readonly keepsMove: boolean;
}

/** What this runtime knows of a sheet. With it, a move needs no reading first. */
export interface KnownSheet<Game extends AnyGame, Details> extends SheetReading<Game, Details> {
  readonly game: Game;
  readonly failedWrite?: FailedWrite<Game>;
  /** Whether the last write came upon entries, in cells that it left alone, that have yet to be read. */
  readonly hasUnreadEdits?: boolean;
  /** The revisions of writes that were never confirmed. They may land at any time, and are out of date. */
  readonly unconfirmed: readonly Revision[];
}

export interface Save {
  readonly revision: Revision;
  readonly operations: Operations;
  /** Each gives what puts a stored value back as it is. */
  readonly backups: readonly Query<Operation>[];
}

/** One write: the picture that the cells are to show, and what goes with it. */
export interface Drawing<Details> {
  readonly picture: SheetPicture;
  /** Only cells of one group are written in one call. Without it, each row is a group: a filter may hide any. */
  groupOf?(cell: number): number;
  /** Cells of the frame that are not written, and that must be as expected all the same. */
  readonly watched: readonly number[];
  /** Whether an entry may be overwritten although it is not the one that was last seen there. */
  isOurs?(cell: number, entry: CellContent): boolean;
  /** A person's entries that go to empty cells outside the frame, to make way. */
  readonly rescued?: readonly { readonly to: Area; readonly text: string }[];
  /** These go before the cells and after them. Neither is put back. */
  readonly before?: Operations;
  readonly after?: Operations;
  /** Without it nothing is written, and the round trip only confirms what is known. */
  readonly save?: Save;
  /** Whether the next write needs a look at the sheet first. */
  readonly leavesStale?: boolean;
  /** Called just before it is sent, and once Excel has confirmed it. */
  onSend?(): void;
  onDone(): Details;
}

export interface DrawOptions {
  /** Whether the cells showed something other than the game. */
  readonly isRedrawn: boolean;
  readonly remark?: string;
}

/** `Loaded` is all that one look at a sheet reads. */
export interface SheetAdapter<Game extends AnyGame, Details, Loaded extends { readonly sheet: Sheet }> {
  /** Whether a sheet is worth loading. `corner` is A1:B1, by which a copy is known: it has lost its properties. */
  mayHoldGame(sheet: Sheet, corner: readonly CellContent[]): boolean;
  load(context: ActionContext, ref: SheetRef, corner?: readonly CellContent[]): Promise<Loaded>;
  /** Brings the runner up to date with the cells and the save. Undefined where the sheet has no game. */
  interpret(
    context: ActionContext,
    loaded: Loaded,
    known: KnownSheet<Game, Details> | undefined,
  ): SheetReading<Game, Details> | undefined;
  /** Adds what follows from the game and takes time to work out, such as odds. It is no move. */
  annotate?(context: ActionContext, game: Game): Promise<Game>;
  /** All the cells that the game may write. */
  frameOf(known: KnownSheet<Game, Details>): Area;
  /** Undefined where the sheet is to be left as it is. */
  draw(
    context: ActionContext,
    known: KnownSheet<Game, Details>,
    game: Game,
    options: DrawOptions,
  ): Drawing<Details> | undefined;
  readonly savedRevision: Query<Revision>;
  /** Plays the board's moves again on the result of a press on the sheet. Without it there are no such presses. */
  replay?(pressed: Game, before: Game, moves: Game["moves"]): Game;
  /** Why nothing can be played: the board has moved or, without `known`, the sheet has no game. */
  refusal?(words: Words, known?: KnownSheet<Game, Details>): Refusal<string>;
  /** Whether it is played by typing, in cells that other commands may write too. */
  readonly isTyped?: boolean;
}
