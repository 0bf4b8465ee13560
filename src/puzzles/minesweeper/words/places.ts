import { translated } from "../../../common/words/translated";

export const placeWords = /* @__PURE__ */ translated(
  {
    name: "Minesweeper",
    summary: "Clear a minefield in the cells, with a coach at hand.",
    enterTitle: "Play a board, or analyse a position",
    saveTitle: "Share or save this board",
    rules: "The rules",
  },
  {
    name: "マインスイーパ",
    summary: "セルの地雷原に挑戦。ヒントと確率も見られます。",
    enterTitle: "盤面で遊ぶ・局面を調べる",
    saveTitle: "この盤面を共有・保存",
    rules: "ルール",
  },
);
