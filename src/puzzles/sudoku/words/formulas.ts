import { number } from "../../../common/words/parts";
import { translated } from "../../../common/words/translated";

export const formulaWords = /* @__PURE__ */ translated(
  {
    tooManyRows: (rows: number, most: number): string =>
      `The column has ${number(rows)} rows, and one formula takes at most ${number(most)}. Give only the rows that hold puzzles.`,
    badDigits: (found: string, most: number): string =>
      `The digits are “${found}”. Give the largest digit, up to ${most}, or the digits that may be used, such as "1358".`,
    noSets: (sum: number, cells: number): string =>
      `No ${cells} different digits of those allowed add up to ${sum}.`,
  },
  {
    tooManyRows: (rows, most) =>
      `この列は ${number(rows)} 行あります。1 つの数式で扱えるのは ${number(most)} 行までです。問題のある行だけを指定してください。`,
    badDigits: (found, most) =>
      `digits が「${found}」です。最大の数字（${most} まで）か、"1358" のように使える数字を指定してください。`,
    noSets: (sum, cells) =>
      `使える数字から異なる ${cells} 個を選んで、合計を ${sum} にすることはできません。`,
  },
);
