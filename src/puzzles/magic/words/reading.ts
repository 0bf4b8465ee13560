import { number } from "../../../common/words/parts";
import { translated } from "../../../common/words/translated";

const without = (found: string): string => found.replace(/[.,]/, "");

export const readingWords = /* @__PURE__ */ translated(
  {
    either: (found: string): string =>
      `“${found}” may have a thousands separator or a decimal mark. Write ${without(found)} for the first, or ${found}0 for the second.`,
    mixed: (found: string): string =>
      `“${found}” and the other numbers use points and commas in different ways. Use one decimal mark throughout.`,
    noSquare: "Found no square of numbers.",
    notSquare: (rows: number, columns: number): string =>
      `This is ${number(rows)} by ${number(columns)}, which is not a square. Each row needs as many cells as there are rows, with _ for a blank.`,
    tooLarge: (order: number, max: number): string =>
      `This is of order ${number(order)}, and the limit is ${number(max)}.`,
  },
  {
    either: (found) =>
      `「${found}」の記号が桁区切りか小数点かわかりません。桁区切りなら ${without(found)}、小数点なら ${found}0 と書いてください。`,
    mixed: (found) =>
      `「${found}」とほかの数とで、ピリオドとコンマの使い方が違います。小数点の記号をそろえてください。`,
    noSquare: "数の並んだ方陣が見つかりません。",
    notSquare: (rows, columns) =>
      `${number(rows)} 行 ${number(columns)} 列で、正方形ではありません。どの行にも行数と同じ数のマスが必要です。空欄は _ と書いてください。`,
    tooLarge: (order, max) => `${number(order)} 次ですが、上限は ${number(max)} 次です。`,
  },
);
