// What a book says about its minesweeper puzzles.
import { translated } from "../../../common/words/translated";

const en = {
  name: "Minesweeper",
  note: (mines: number, isTyped: boolean): string =>
    isTyped ? `${mines} mines: type 1, or 0 if clear` : `${mines} mines`,
  refused: "Type 1 for a mine, or 0 for a clear cell.",
  rules: [
    "Some of the empty cells hide a mine. Find them all: the count is under the grid.",
    "A number says how many of the cells that touch it, at a side or at a corner, hold a mine. A cell with a number never holds one.",
    "Every puzzle has exactly one answer, and you never have to guess.",
  ],
  tips: [
    "If a number has just as many empty neighbours as it needs, they are all mines. Once it has its mines, put a small cross in the others.",
    "Compare two numbers that share neighbours. What one needs can decide the cells that only the other touches.",
    "In a hard puzzle, suppose that a cell is a mine, and follow that for a few steps. If a number then cannot be met, the cell is clear.",
  ],
  example:
    "The 1 in the top left corner touches one empty cell, the shaded one, so that is a mine. The two 1s under it then have their mine, and their other neighbours are clear.",
};

export const printWords = /* @__PURE__ */ translated(en, {
  name: "マインスイーパ",
  note: (mines, isTyped) => (isTyped ? `地雷 ${mines} 個（地雷は 1、ほかは 0）` : `地雷 ${mines} 個`),
  refused: "地雷のマスには 1 を、ないマスには 0 を入力してください。",
  rules: [
    "空いているマスのいくつかに地雷が隠れています。すべて見つけましょう。個数は盤面の下に書いてあります。",
    "数字は、縦、横、斜めに接するマスにある地雷の数です。数字のマスに地雷はありません。",
    "どの問題も答えは 1 つだけで、当てずっぽうは要りません。",
  ],
  tips: [
    "まわりの空きマスが数字と同じ数なら、すべて地雷です。地雷がそろった数字のまわりには、小さく × を付けましょう。",
    "同じマスに接する 2 つの数字を見比べましょう。一方の地雷の場所から、もう一方だけに接するマスが決まることがあります。",
    "上級では、あるマスを地雷と仮定して数手進めてみましょう。合わない数字が出たら、そのマスに地雷はありません。",
  ],
  example:
    "左上の 1 に接する空きマスは灰色のマスだけなので、そこが地雷です。その下の 2 つの 1 も地雷がそろうので、まわりのほかのマスに地雷はありません。",
});
