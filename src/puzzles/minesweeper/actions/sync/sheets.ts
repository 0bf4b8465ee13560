// The minesweeper sheets that this runtime has met.
import { GameRunner } from "../../../../game/runner";
import type { KnownSheet } from "../../../../game/sheet/adapter";
import { KnownSheets } from "../../../../game/sheet/sheets";
import { countResult } from "../results";
import { type MinesweeperGame, sheetRules } from "../sheetGame";
import { topic } from "../../../../excel/actions/activity";
import { showPane } from "../../../../excel/actions/pane";
import { updateJournal } from "../stored/journal";

/** What a look at the sheet tells besides its game. Cells are counted in the frame. */
export interface GameSheetDetails {
  /** The earlier games as they are stored, or undefined where those cannot be read and must stay as they are. */
  readonly storedEarlier: readonly MinesweeperGame[] | undefined;
  /** Whether some of the cells that the game drew were found changed. */
  readonly hasEditedTiles: boolean;
  /** The game's cells that hold something of a person's. */
  readonly typed: readonly number[];
  /** Cells of row 1 that look free, and that a person uses. The game does without them. */
  readonly leftToUser: readonly number[];
  /** The first free row under the board, to which a slip of the keys is moved. */
  readonly spareRow: number;
}

export type GameSheet = KnownSheet<MinesweeperGame, GameSheetDetails>;

export const sheets = new KnownSheets<MinesweeperGame, GameSheetDetails>(updateJournal);

/** The game on the active sheet. */
export const activeGame = {
  get: (): MinesweeperGame | undefined => sheets.active.get()?.game,
  subscribe: sheets.active.subscribe,
};

export const runnerOf = (game: MinesweeperGame): GameRunner<MinesweeperGame> =>
  new GameRunner(sheetRules, game, { onEnd: countResult });

/** For a message that must be seen, though no command was given. */
export function showGamePane(): void {
  topic.set("minesweeper");
  showPane();
}
