// Each puzzle's command ids. Its code comes in a chunk of its own, so that the script which Excel waits for stays small.
import type { Topic } from "../excel/actions/activity";
import type { Commands } from "./command";

interface PuzzleCommands {
  readonly topic: Topic;
  /** The `FunctionName`s of manifest.xml, and the action ids of shortcuts.json. */
  readonly ids: readonly string[];
  load(): Promise<Commands>;
}

export const SUDOKU_IDS = [
  "solveSudoku",
  "newSudokuSheet",
  "sudokuHint",
  "checkSudoku",
  "sudokuCage",
  "sudokuRegion",
  "newSudokuEasy",
  "newSudokuMedium",
  "newSudokuHard",
  "newSudokuExpert",
  "newSudokuClassic",
  "newSudoku4",
  "newSudoku6",
  "newSudoku16",
  "newSudokuDiagonal",
  "newSudokuJigsaw",
  "newSudokuKiller",
  "printSudokuBook",
] as const;

export const MINESWEEPER_IDS = [
  "newMinesweeper",
  "toggleFlagMode",
  "minesweeperHint",
  "openCell",
  "flagCell",
  "newMinesweeperClassic",
  "newMinesweeperBeginner",
  "newMinesweeperIntermediate",
  "newMinesweeperExpert",
] as const;

export const MAGIC_IDS = [
  "insertMagicSquare",
  "checkMagicSquare",
  "completeMagicSquare",
  "printMagicWorksheets",
] as const;

export const PUZZLES: readonly PuzzleCommands[] = [
  {
    topic: "sudoku",
    ids: SUDOKU_IDS,
    load: async () => (await import("../puzzles/sudoku/commands")).sudokuCommands,
  },
  {
    topic: "minesweeper",
    ids: MINESWEEPER_IDS,
    load: async () => (await import("../puzzles/minesweeper/commands")).minesweeperCommands,
  },
  {
    topic: "magic",
    ids: MAGIC_IDS,
    load: async () => (await import("../puzzles/magic/commands")).magicCommands,
  },
];
