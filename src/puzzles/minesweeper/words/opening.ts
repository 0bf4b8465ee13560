import { number } from "../../../common/words/parts";
import { translated } from "../../../common/words/translated";

const en = {
  title: "Watch an area open",
  intro:
    "One click can open a whole area. A cell with no mine beside it calls the same code for its eight neighbours, and so on until numbers close the area in.",
  code: [
    "open(cell):",
    "  if already open: return",
    "  if off the board: return",
    "  uncover it",
    "  if it shows a number: return",
    "  for each of its 8 neighbours:",
    "    open(neighbour)",
    "  return",
  ],
  calls: "Calls",
  withoutCheck: "Leave out “already open”",
  expect: "Watch two blank cells that lie side by side.",
  newBoard: "Another board",
  offBoard: "off the board",
  start: (cell: string): string => `${cell} is clicked. Press Play, or Step for one line at a time.`,
  call: (cell: string): string => `Call open(${cell}).`,
  seen: (cell: string): string => `${cell} is open already, so return.`,
  outside: "There is no cell there, so return.",
  open: (cell: string): string => `Uncover ${cell}.`,
  number: (cell: string, count: number): string => `${cell} shows ${count}: a mine is near, so return.`,
  back: (cell: string): string => `All 8 neighbours of ${cell} are done, so return.`,
  done: "The first call has returned.",
  overflow: "There is no room on the stack for another call.",
  waiting: (nth: number): string => `neighbour ${nth} of 8`,
  opened: (cells: number, calls: number): string => `${number(calls)} calls opened ${number(cells)} cells.`,
  endless: (calls: number): string =>
    `Stack overflow, here ${calls} calls deep. Blank cells side by side call each other for ever, unless a cell that is already open returns at once.`,
};

const ja: typeof en = {
  title: "マスが開くようすを見る",
  intro:
    "1 回のクリックで広い範囲が開くことがあります。周りに地雷のないマスは、周囲の 8 マスについて同じコードを呼び出し、これが数字に囲まれるまで続きます。",
  code: [
    "open(マス):",
    "  すでに開いていれば戻る",
    "  盤面の外なら戻る",
    "  そのマスを開く",
    "  数字のマスなら戻る",
    "  周囲の 8 マスについて:",
    "    open(隣のマス)",
    "  戻る",
  ],
  calls: "呼び出し回数",
  withoutCheck: "「すでに開いていれば」を省く",
  expect: "隣り合う 2 つの空白マスに注目してください。",
  newBoard: "別の盤面",
  offBoard: "盤面の外",
  start: (cell) => `${cell} をクリックします。［再生］か［1 手進む］を押してください。`,
  call: (cell) => `open(${cell}) を呼び出します。`,
  seen: (cell) => `${cell} はすでに開いているので、戻ります。`,
  outside: "そこにマスはないので、戻ります。",
  open: (cell) => `${cell} を開きます。`,
  number: (cell, count) => `${cell} は ${count} です。近くに地雷があるので、戻ります。`,
  back: (cell) => `${cell} の周囲 8 マスが済んだので、戻ります。`,
  done: "最初の呼び出しから戻りました。",
  overflow: "スタックに、次の呼び出しを積む余地がありません。",
  waiting: (nth) => `8 マス中 ${nth} マス目`,
  opened: (cells, calls) => `${number(calls)} 回の呼び出しで ${number(cells)} マスが開きました。`,
  endless: (calls) =>
    `スタックがあふれました（ここでの上限は ${calls} 段）。開いているマスですぐに戻らないと、隣り合う空白マスが互いを呼び出し続けます。`,
};

export const openingWords = translated(en, ja);
