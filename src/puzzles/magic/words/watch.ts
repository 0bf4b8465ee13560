import { number } from "../../../common/words/parts";
import { translated } from "../../../common/words/translated";

const en = {
  title: "Watch the search",
  intro:
    "The search puts the smallest unused number in the next cell, and turns back when a full line has the wrong sum. The small numbers are the order of the cells.",
  code: [
    "place(n):",
    "  if no cell n: found, return",
    "  for each unused number:",
    "    put it in cell n",
    "    if a sum is wrong: next one",
    "    place(n + 1)",
    "  empty cell n, and return",
  ],
  tries: "Tries",
  size: "Size",
  order: "Order of the cells",
  orders: { diagonals: "Diagonals first", rows: "Row by row" },
  start: "Press Play, or Step for one line at a time.",
  try: (value: number, cell: string): string => `Try ${value} in ${cell}.`,
  clash: (sum: number, goal: number): string => `That line makes ${sum}, not ${goal}.`,
  fits: "No full line has a wrong sum. On to the next cell.",
  back: (cell: string): string => `No number is left for ${cell}. Empty it, and go back.`,
  full: (goal: number): string => `Every line makes ${goal}.`,
  exhausted: "The first call has returned, so the search is over.",
  spent: (cell: string): string => `${cell}: no number left`,
  found: (count: number): string => `Magic square no. ${number(count)}! Press Play for the next.`,
  allFound: (count: number): string => `All ${number(count)} are found.`,
  race: "Both orders, try for try, to their first square. Diagonal cells lie on the most lines, so with them first, lines fill up and mistakes show sooner.",
};

const ja: typeof en = {
  title: "探索のようすを見る",
  intro: "次のマスに未使用の最小の数を入れ、埋まった並びの和が違えば戻ります。小さな数字はマスの順番です。",
  code: [
    "place(n):",
    "  n 番のマスがなければ完成、戻る",
    "  未使用の数それぞれについて:",
    "    n 番に入れる",
    "    並びの和が違えば次の数へ",
    "    place(n + 1)",
    "  n 番を空にして戻る",
  ],
  tries: "試行回数",
  size: "サイズ",
  order: "マスの順番",
  orders: { diagonals: "対角線から", rows: "1 行ずつ" },
  start: "［再生］を押すか、［1 手進む］で 1 行ずつ進めてください。",
  try: (value, cell) => `${cell} に ${value} を入れてみます。`,
  clash: (sum, goal) => `この並びの和は ${sum} で、${goal} になりません。`,
  fits: "和の違う並びはありません。次のマスへ進みます。",
  back: (cell) => `${cell} に試す数がもうありません。空にして前のマスへ戻ります。`,
  full: (goal) => `どの並びの和も ${goal} です。`,
  exhausted: "最初の呼び出しから戻ったので、探索は終わりです。",
  spent: (cell) => `${cell} は試し終わり`,
  found: (count) => `${number(count)} 個目の魔方陣です！［再生］で次を探します。`,
  allFound: (count) => `全 ${number(count)} 個が見つかりました。`,
  race: "2 通りの順番を 1 回ずつ進め、最初の魔方陣までを比べます。対角線上のマスは多くの並びに属するため、先に埋めると並びが早くそろい、誤りに早く気づけます。",
};

export const watchWords = translated(en, ja);
