import { number } from "../../common/words/parts";
import { translated } from "../../common/words/translated";

export const sharingWords = /* @__PURE__ */ translated(
  {
    button: "Copy for sharing",
    note: "Someone without the add-in would see errors in PUZZLE formulas. Copy for sharing makes them a copy of this sheet that works.",
    nothingToDo: (sheet: string): string =>
      `“${sheet}” has no PUZZLE formula and no puzzle to check, so no copy is needed.`,
    tooLarge: (area: string, most: number): string =>
      `The sheet fills ${area}, and the limit is ${number(most)} cells.`,
    unfinished: (cell: string): string =>
      `${cell} has no result yet, so nothing was copied. Try again when it has one.`,
    copied: (sheet: string, formulas: number): string =>
      `“${sheet}” works without the add-in${formulas > 0 ? ": its PUZZLE formulas are now values" : ""}. The original is unchanged.`,
    checks: (cells: string): string => `Excel’s own formulas do the checking, in ${cells}.`,
    howToSend: "To send it alone, right-click its tab and choose Move or Copy, then (new book).",
    fillToCheck: "Fill every cell to check",
    examples: {
      button: "Show examples",
      sheetName: "Formula examples",
      title: "Cell Puzzles in formulas",
      note: "Change the yellow cells, and the results in column G follow.",
      done: (sheet: string): string => `“${sheet}” shows each function at work.`,
    },
  },
  {
    button: "配布用にコピー",
    note: "アドインのない人が開くと、PUZZLE の数式はエラーになります。「配布用にコピー」は、アドインなしで使えるこのシートのコピーを作ります。",
    nothingToDo: (sheet) => `「${sheet}」には PUZZLE の数式も判定する問題もないため、コピーは不要です。`,
    tooLarge: (area, most) =>
      `このシートは ${area} を使っています。扱えるのは ${number(most)} セルまでです。`,
    unfinished: (cell) =>
      `${cell} の結果がまだ出ていないため、コピーしていません。結果が出てから、もう一度実行してください。`,
    copied: (sheet, formulas) =>
      `「${sheet}」はアドインなしで使えます。${formulas > 0 ? "PUZZLE の数式は値にしました。" : ""}元のシートは変更していません。`,
    checks: (cells) => `判定は ${cells} にある Excel の標準の数式が行います。`,
    howToSend:
      "このシートだけを渡すには、シート見出しを右クリックして「移動またはコピー」から「(新しいブック)」を選びます。",
    fillToCheck: "すべて埋めると判定します",
    examples: {
      button: "使用例を表示",
      sheetName: "数式の使用例",
      title: "数式で使う Cell Puzzles",
      note: "黄色のセルを変えると、G 列の結果も変わります。",
      done: (sheet) => `「${sheet}」に各関数の使用例を作りました。`,
    },
  },
);
