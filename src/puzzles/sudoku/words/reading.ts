// What is wrong with a file of puzzles, beyond what can be wrong with one puzzle.
import type { PuzzleErrorDetails } from "../../../common/errors";
import { translated } from "../../../common/words/translated";

type Faults = Record<string, ((details: PuzzleErrorDetails) => string) | undefined>;

export const readingWords = /* @__PURE__ */ translated(
  {
    kindsRead: "Sudokus are read from text, CSV, XML, JSON, .xlsx, .xlsm and pictures.",
    faults: {
      "short-link": ({ format }) =>
        `This ${format} link only names a puzzle that is kept on that site. Open it there, and copy the puzzle or a full link.`,
      "page-rule": ({ rule }) =>
        `This link is to a “${rule}” page, whose rule cannot be read from the link. Enter the puzzle by hand.`,
      "drawn-rules": ({ format }) =>
        `This ${format} link has rules that are only drawn or told in words, and they cannot be read with certainty. Enter the puzzle under “Set a puzzle”.`,
      "long-link": ({ format, most }) => `This ${format} link is too large: the limit is ${most} characters.`,
      "no-field": ({ rule }) => `That site has no way to say this puzzle’s “${rule}” rule.`,
      unrelated: () => "Found no puzzle up to here. Further bad lines are not listed until there is one.",
      "no-grid": () => "Found no puzzle in this workbook: neither a grid of cells nor a column of lines.",
      "stray-digits": () =>
        "The digits here make no whole sudoku. Regions and cages that are only drawn cannot be read.",
    } as Faults,
    linkFor: "Copy a link for",
    digitsLost: (found: string): string =>
      `A spreadsheet turned the puzzle into ${found}, and digits were lost. Keep it as text, with dots for blanks.`,
    needsDiagonals:
      "This puzzle has several solutions, but exactly one if the diagonals also hold each digit once.",
  },
  {
    kindsRead: "数独は、テキスト、CSV、XML、JSON、.xlsx、.xlsm、画像から読み込めます。",
    faults: {
      "short-link": ({ format }) =>
        `この ${format} のリンクには問題そのものが入っていません。サイトで開いて、問題か完全なリンクをコピーしてください。`,
      "page-rule": ({ rule }) =>
        `「${rule}」のページへのリンクですが、そのルールをリンクから読み取れません。問題を手で入力してください。`,
      "drawn-rules": ({ format }) =>
        `この ${format} のリンクには図や文章だけで示されたルールがあり、確実には読み取れません。「問題を作る」で入力してください。`,
      "long-link": ({ format, most }) => `この ${format} のリンクは大きすぎます。上限は ${most} 文字です。`,
      "no-field": ({ rule }) => `この問題のルール「${rule}」は、そのサイトの形式では表せません。`,
      unrelated: () => "ここまでに問題が見つかりません。問題が見つかるまで、読めない行は表示しません。",
      "no-grid": () => "このブックには問題が見つかりません。盤面も、1 行 1 問の列もありません。",
      "stray-digits": () =>
        "ここにある数字は数独の盤面になりません。罫線だけで描かれたブロックやケージは読み取れません。",
    },
    linkFor: "ほかのサイト用のリンクをコピー",
    digitsLost: (found) =>
      `表計算ソフトが問題を ${found} に変換したため、数字が失われています。空欄をピリオドにして、文字列として保存してください。`,
    needsDiagonals:
      "この問題には解が複数ありますが、対角線にも各数字が 1 回ずつ入るとすれば、解はただ 1 つです。",
  },
);
