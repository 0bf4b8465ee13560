import { translated } from "../../../common/words/translated";

const en = {
  title: "Set a puzzle",
  board: "The puzzle being set",
  tool: "Put on the grid",
  givens: "Given digits",
  cages: "Killer cage",
  sum: "Sum",
  add: "Add",
  remove: "Remove",
  clear: "Clear all",
  wholeGrid: "Rules for the whole grid",
  play: "Play this puzzle",
  again: "Count the solutions",
  counting: "Counting solutions…",
  how: {
    givens: "Select cells and type a digit.",
    cages: "Drag over the cage’s cells, type its sum and press Enter.",
    line: "Drag along the line from the clue’s end, type the sum and press Enter.",
    path: "Drag through the cells, starting at any bulb, circle or larger digit.",
  },
  keys: "By keys: Shift+arrows select, or Ctrl+arrows move and Space selects. Enter adds the clue, Delete removes one and Ctrl+Z undoes.",
  needsSum: "Type the sum as a whole number first.",
  added: (name: string, cells: string): string => `${name}: ${cells}.`,
  removed: "Removed.",
  verdicts: {
    none: "No solution.",
    unique: "One solution. The small digits show it.",
    multiple: "Several solutions. The small digits can still be true.",
    unknown: "The search reached its limit before it could tell. Add more clues.",
  },
  undecided: (count: number): string => `${count} of them could not be settled within the search’s limit.`,
  family: "Extra rule",
  noFamily: "None",
  families: { windoku: "Windoku", "odd-even": "Odd and even", kropki: "Kropki dots", xv: "XV" } as Record<
    string,
    string | undefined
  >,
};

const ja: typeof en = {
  title: "問題を作る",
  board: "作成中の問題",
  tool: "盤面に置くもの",
  givens: "最初の数字",
  cages: "キラーのケージ",
  sum: "合計",
  add: "追加",
  remove: "削除",
  clear: "すべて消す",
  wholeGrid: "盤面全体のルール",
  play: "この問題で遊ぶ",
  again: "解を数える",
  counting: "解を数えています…",
  how: {
    givens: "マスを選んで数字を入力します。",
    cages: "ケージのマスをドラッグし、合計を入力して Enter を押します。",
    line: "数を置く側から線に沿ってドラッグし、合計を入力して Enter を押します。",
    path: "マスを順にドラッグします。球、丸、大きいほうの数字があれば、そこから始めます。",
  },
  keys: "キー操作: Shift+矢印で選択するか、Ctrl+矢印で移動して Space で選択します。Enter で追加、Delete で削除、Ctrl+Z で元に戻します。",
  needsSum: "先に合計を整数で入力してください。",
  added: (name, cells) => `${name}: ${cells}。`,
  removed: "削除しました。",
  verdicts: {
    none: "解がありません。",
    unique: "解は 1 つです。小さい数字がその解です。",
    multiple: "解が複数あります。小さい数字は、まだ入りうる数字です。",
    unknown: "探索の上限に達したため、判定できませんでした。手がかりを増やしてください。",
  },
  undecided: (count) => `そのうち ${count} 個は、探索の上限までに確かめられませんでした。`,
  family: "追加のルール",
  noFamily: "なし",
  families: { windoku: "ウィンドク", "odd-even": "奇数・偶数", kropki: "クロプキ（白丸・黒丸）", xv: "XV" },
};

export const setterWords = /* @__PURE__ */ translated(en, ja);
