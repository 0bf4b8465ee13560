// What only magic.html says.
import { translated } from "../../../common/words/translated";

const en = {
  title: "Magic squares",
  square: "The square",
  howTo: "Type the numbers that you know, or paste a square. Fractions work too.",
  conditions: "Size and conditions",
  buildTitle: "Build a square",
  build: "Build",
  clear: "Clear",
  cleared: "The square is empty.",
  pasted: "The square is pasted.",
  undo: "Undo",
  built: (order: number, sum: string): string =>
    `Here is a magic square of order ${order}. Each row, column and diagonal adds up to ${sum}.`,
  orders: (fewest: number, most: number): string =>
    `This page takes squares from ${fewest}×${fewest} to ${most}×${most}.`,
  several: "The text holds several squares. Paste one at a time.",
  working: "The working",
  numbersExample: "optional, such as 0 to 8",
};

export const pageWords = /* @__PURE__ */ translated(en, {
  title: "魔方陣",
  square: "方陣",
  howTo: "わかっている数を入力するか、方陣を貼り付けてください。分数も使えます。",
  conditions: "サイズと条件",
  buildTitle: "魔方陣を作る",
  build: "作る",
  clear: "クリア",
  cleared: "すべてのマスを空にしました。",
  pasted: "方陣を貼り付けました。",
  undo: "元に戻す",
  built: (order, sum) => `${order} 次の魔方陣です。どの行、列、対角線も和は ${sum} です。`,
  orders: (fewest, most) => `このページで扱えるのは ${fewest}×${fewest}～${most}×${most} の方陣です。`,
  several: "方陣が複数あります。1 つずつ貼り付けてください。",
  working: "考え方",
  numbersExample: "省略可（例: 0～8）",
});
