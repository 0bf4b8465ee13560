// What a book or a class pack says about its magic squares.
import { translated } from "../../../common/words/translated";

const en = {
  note: (sum: number, numbers: readonly number[]): string =>
    `Each line makes ${sum}.\nUse ${numbers.join(", ")}.`,
  refused: (most: number): string => `Type a whole number from 1 to ${most}.`,
  rules: [
    "Fill the blanks with the numbers under the square, using each once.",
    "Each row, each column and both diagonals must add up to the sum that is given.",
    "Every square has exactly one answer, and you can reach it by reasoning.",
  ],
  tips: [
    "Look for a line with one blank. Take its other numbers away from the sum.",
    "Where a line has two blanks, list the pairs of unused numbers that fit, and compare them with the lines that cross it.",
  ],
  example:
    "Each line makes 15, and the numbers to use are 1, 3, 7, 8 and 9. The top row has 2 and 6, so the shaded cell must be 7.",
};

export const printWords = /* @__PURE__ */ translated(en, {
  note: (sum, numbers) => `合計は ${sum}\n使う数：${numbers.join(", ")}`,
  refused: (most) => `1 から ${most} までの整数を入力してください。`,
  rules: [
    "空いているマスに、下に書いてある数を 1 回ずつ入れます。",
    "縦、横、斜めのどの列も、合計が決められた数になるようにします。",
    "どの問題も答えは 1 つだけで、筋道を立てて考えれば解けます。",
  ],
  tips: [
    "空きが 1 マスだけの列を探しましょう。合計からほかの数を引けば、答えがわかります。",
    "空きが 2 マスの列では、残っている数から入りそうな組を書き出し、交わる列と見比べましょう。",
  ],
  example:
    "合計は 15 で、使う数は 1、3、7、8、9 です。いちばん上の行には 2 と 6 があるので、灰色のマスは 7 です。",
});
