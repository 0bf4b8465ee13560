// Where a game is kept: on its sheet, and until Excel has it, on the device too.
import * as v from "valibot";
import { deviceStore } from "../../../../common/device/deviceStore";
import { cellEntrySchema, entrySchema, gameSchema, puzzleDigest } from "../../engine/play/formats";
import type { Entry } from "../../engine/entries";
import type { Game } from "../../engine/play/game";
import { type Loaded, stored } from "../../../../excel/stored";
import { freshSeed } from "../../../../common/seed";
import type { Puzzle } from "../../engine/puzzle";

const identity = {
  id: v.string(),
  /** How many moves have been made, folded ones included. */
  count: v.number(),
  /** Whether digits came that the clock did not see being found, so that the game sets no time. */
  known: v.optional(v.boolean()),
};

const recordSchema = v.object({
  ...identity,
  /** The digest of the puzzle. Once the sheet has another, the record is void. */
  puzzle: v.string(),
  /** The date whose daily puzzle it is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  game: gameSchema,
});

export type StoredGame = v.InferOutput<typeof recordSchema>;

export const storedGame = stored({ home: "sheet", key: "cellPuzzles.sudoku.game", schema: recordSchema });

/** Tells one save from another. */
export const revisionOf = ({ status, value }: Loaded<StoredGame>): string =>
  value ? `${value.id} ${value.puzzle} ${value.count}` : status;

/** What a sheet stores for a puzzle that has yet to be played. Without one it only marks the sheet as a game's. */
export function unplayedGame(puzzle?: Puzzle, daily?: string): StoredGame {
  return {
    id: String(freshSeed()),
    puzzle: puzzle ? puzzleDigest(puzzle) : "",
    daily,
    count: 0,
    game: { start: {}, moves: [] },
  };
}

type CellEntry = Entry & { readonly cell: number };

/** What the device knows of one sheet's game. */
interface JournalEntry {
  /** The sheet's id and the puzzle's digest. */
  readonly place: string;
  readonly id: string;
  readonly count: number;
  readonly time: number;
  readonly known?: boolean;
  /** The stage of the hint that is showing. */
  readonly hint?: number;
  /** While the sheet is behind: the game, and what its cells may hold without anyone having typed it. */
  readonly unsaved?: {
    readonly game: Game;
    readonly seen: readonly Entry[];
    readonly sent: readonly CellEntry[];
  };
}

const MOST_NOTES = 20;
// What is typed on a person's own sheet stays unsaved for good, but is there in its cells.
const MOST_UNSAVED = 200;

const journal = deviceStore<{ notes: readonly JournalEntry[] }>({
  key: "cellPuzzles.sudoku.journal",
  schema: v.object({
    notes: v.array(
      v.object({
        ...identity,
        place: v.string(),
        time: v.number(),
        hint: v.optional(v.number()),
        unsaved: v.optional(
          v.object({ game: gameSchema, seen: v.array(entrySchema), sent: v.array(cellEntrySchema) }),
        ),
      }),
    ),
  }),
  empty: { notes: [] },
});

/** Sheets of different workbooks can share an id, so a game that has been saved is known by its own. */
export function journalEntryFor(place: string, record: StoredGame | undefined): JournalEntry | undefined {
  return journal
    .get()
    .notes.find(
      (note) => note.place === place && (record ? note.id === record.id : note.unsaved || note.count === 0),
    );
}

export function keepInJournal(note: JournalEntry): void {
  journal.update(({ notes }) => ({
    notes: [note, ...notes.filter(({ id }) => id !== note.id)].filter(
      ({ unsaved }, index) => index < (unsaved ? MOST_UNSAVED : MOST_NOTES),
    ),
  }));
}
