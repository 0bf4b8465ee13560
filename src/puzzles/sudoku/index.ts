import { type PuzzleModule, lazyCommands } from "../module";
import { sudokuFunctions } from "./functions";
import { SUDOKU_KEY } from "./sheet/key";

const loadCommands = (): Promise<typeof import("./commands")> => import("./commands");

const NEW = { en: "New sudoku", ja: "新しい数独" };

export const sudoku: PuzzleModule = {
  id: "sudoku",
  name: { en: "Sudoku", ja: "数独" },
  commands: lazyCommands(loadCommands, {
    solveSudoku: { label: { en: "Solve", ja: "解く" } },
    newSudokuSheet: { label: NEW },
    sudokuHint: { label: { en: "Hint", ja: "ヒント" } },
    checkSudoku: { label: { en: "Check", ja: "答え合わせ" } },
    sudokuCage: { shortcut: { key: "Ctrl+Shift+Alt+K", name: { en: "Make a cage", ja: "ケージにする" } } },
    sudokuRegion: { shortcut: { key: "Ctrl+Shift+Alt+J", name: { en: "Make a region", ja: "領域にする" } } },
    newSudokuEasy: { label: NEW },
    newSudokuMedium: { label: NEW },
    newSudokuHard: { label: NEW },
    newSudokuExpert: { label: NEW },
    newSudokuClassic: { label: NEW },
    newSudoku4: { label: NEW },
    newSudoku6: { label: NEW },
    newSudoku16: { label: NEW },
    newSudokuDiagonal: { label: NEW },
    newSudokuJigsaw: { label: NEW },
    newSudokuKiller: { label: NEW },
    printSudokuBook: {},
  }),
  functions: sudokuFunctions,
  sheetKey: SUDOKU_KEY,
  // So that the first command need not wait for its code.
  start: async () => (await loadCommands()).start(),
  load: async () => (await import(/* webpackChunkName: "pane" */ "./pane")).sudokuPane,
};
