import { translated } from "../../../common/words/translated";

export const formulaWords = /* @__PURE__ */ translated(
  {
    badCell: (cell: string, found: string): string =>
      `${cell} holds “${found}”, where # or 0 to 8 is expected.`,
    tooLarge: (most: number): string => `A board has at most ${most} rows and ${most} columns.`,
    badTotal: (mines: number, covered: number): string =>
      `The mines are ${mines}, where a whole number from 0 to ${covered} is expected: that many cells hold #.`,
    fewNeighbours: (cell: string): string =>
      `The number in ${cell} is more than the covered cells around it.`,
    noFit: "No minefield fits both the numbers and the total of mines.",
    notExact:
      "This position is too large to count exactly. Paste it into the pane’s Minesweeper tab for an estimate.",
  },
  {
    badCell: (cell, found) => `${cell}が「${found}」です。# か 0～8 を入れてください。`,
    tooLarge: (most) => `盤面は ${most} 行 ${most} 列までです。`,
    badTotal: (mines, covered) =>
      `地雷の数が ${mines} です。0 から、# のマスの数 ${covered} までの整数を指定してください。`,
    fewNeighbours: (cell) => `${cell}の数字が、まわりの閉じたマスの数より大きくなっています。`,
    noFit: "数字と地雷の総数の両方に合う配置がありません。",
    notExact:
      "この局面は大きすぎて正確に数えられません。作業ウィンドウのマインスイーパに貼り付けると、推定値を表示します。",
  },
);
