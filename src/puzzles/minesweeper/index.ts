import { type PuzzleModule, lazyCommands } from "../module";
import { minesweeperFunctions } from "./functions";
import { GAME_KEY } from "./sheet/key";

const loadCommands = (): Promise<typeof import("./commands")> => import("./commands");

const NEW = { en: "New game", ja: "新しいゲーム" };

export const minesweeper: PuzzleModule = {
  id: "minesweeper",
  name: { en: "Minesweeper", ja: "マインスイーパ" },
  commands: lazyCommands(loadCommands, {
    newMinesweeper: {
      label: NEW,
      shortcut: { key: "Ctrl+Shift+Alt+R", name: { en: "New minesweeper", ja: "新しいマインスイーパ" } },
    },
    toggleFlagMode: {
      shortcut: { key: "Ctrl+Shift+Alt+G", name: { en: "Open or flag", ja: "開く・旗の切り替え" } },
    },
    minesweeperHint: {
      label: { en: "Hint", ja: "ヒント" },
      shortcut: { key: "Ctrl+Shift+Alt+H", name: { en: "Minesweeper hint", ja: "マインスイーパのヒント" } },
    },
    openCell: { shortcut: { key: "Ctrl+Shift+Alt+E", name: { en: "Open cell", ja: "マスを開く" } } },
    flagCell: { shortcut: { key: "Ctrl+Shift+Alt+F", name: { en: "Flag cell", ja: "旗を立てる" } } },
    newMinesweeperClassic: { label: NEW },
    newMinesweeperBeginner: { label: NEW },
    newMinesweeperIntermediate: { label: NEW },
    newMinesweeperExpert: { label: NEW },
  }),
  functions: minesweeperFunctions,
  sheetKey: GAME_KEY,
  // A game's covered cells look empty.
  reservedMessage: {
    en: "This sheet holds a minesweeper game, so nothing was changed. Use another sheet. If you have deleted the board, click where it was to free this one.",
    ja: "このシートはマインスイーパのゲーム用のため、何も変更していません。別のシートを使ってください。盤面を削除した場合は、盤面のあった場所をクリックするとゲームを取り除けます。",
  },
  start: async () => (await loadCommands()).resumeMinesweeper(),
  load: async () => (await import(/* webpackChunkName: "pane" */ "./pane")).minesweeperPane,
};
