import type { ErrorFacts } from "../../../common/errors";
import { type Language, number } from "../../../common/words/parts";
import { translated } from "../../../common/words/translated";

type Details = ErrorFacts["details"];

const en = {
  title: "Check the puzzle",
  reading: "Reading the picture…",
  grid: "The puzzle as it was read",
  cell: (name: string, digit: number, isDoubtful: boolean) =>
    `${name}: ${digit || "blank"}${isDoubtful ? ", doubtful" : ""}`,
  pad: "Digit for the selected cell",
  blank: "Blank",
  doubts: (count: number) =>
    count === 1
      ? "1 cell is doubtful. Compare it with the picture, and press its digit or Blank."
      : `${count} cells are doubtful. Compare each with the picture, and press its digit or Blank.`,
  verdicts: [
    "These digits have no solution, so one is wrong. Select a cell to change it.",
    "These digits have exactly one solution. To change one, select its cell.",
    "These digits have several solutions. A digit may be missing, or the puzzle has more rules than a plain sudoku.",
  ],
  toSheet: "Put on the sheet",
  play: "Play this puzzle",
  moveCorners: "Move the corners",
  cornersHelp: "Drag the four handles to the corners of the grid.",
  corner: (index: number) => `Corner ${index + 1}. The arrow keys move it.`,
  readWithin: "Read this area",
  back: "Back",
  close: "Close",
  privacy: "The picture stays on this device, and is not kept.",
  doubtfulCells: (names: string[]) => `Doubtful, so compare with the picture: ${names.join("; ")}.`,
  faults: {
    "no-grid": () =>
      "No sudoku was found in the picture. It should show the whole grid, sharp and in even light.",
    "doubtful-picture": () =>
      "Some cells of the picture are doubtful. Check what `sudoku read` prints, and use that instead.",
    "damaged-picture": () => "The picture is damaged or cut short. Take it or save it again.",
    "picture-format": ({ format }: Details) =>
      `This ${format} picture cannot be opened here. Save it as JPEG or PNG.`,
    "large-picture": ({ width, height, limit }: Details) =>
      `The picture is ${number(Number(width))} × ${number(Number(height))} pixels, and the most is ${limit} megapixels. Crop it or make it smaller.`,
  } as Record<string, ((details: Details) => string) | undefined>,
};

export const pictureWords = translated(en, {
  title: "読み取り結果の確認",
  reading: "画像を読み取っています…",
  grid: "読み取った問題",
  cell: (name, digit, isDoubtful) => `${name}: ${digit || "空欄"}${isDoubtful ? "、要確認" : ""}`,
  pad: "選択したマスの数字",
  blank: "空欄",
  doubts: (count) =>
    `要確認のマスが ${count} 個あります。画像と見比べて、正しい数字か「空欄」を押してください。`,
  verdicts: [
    "この数字では解がありません。どれかが違っています。マスを選んで直してください。",
    "解はちょうど 1 つです。数字を直すには、そのマスを選んでください。",
    "この数字では解が複数あります。数字が抜けているか、通常の数独にはないルールがある問題です。",
  ],
  toSheet: "シートに入力",
  play: "この問題で遊ぶ",
  moveCorners: "四隅を調整",
  cornersHelp: "4 つのハンドルを盤面の四隅までドラッグしてください。",
  corner: (index) => `隅 ${index + 1}。矢印キーで動かせます。`,
  readWithin: "この範囲を読み取る",
  back: "戻る",
  close: "閉じる",
  privacy: "画像はこの端末の外には送られず、保存もされません。",
  doubtfulCells: (names) => `次のマスは画像と見比べてください: ${names.join("、")}。`,
  faults: {
    "no-grid": () => "画像に数独が見つかりません。盤面全体が、明るくはっきり写った画像を使ってください。",
    "doubtful-picture": () =>
      "画像に要確認のマスがあります。`sudoku read` の出力を確かめて、画像の代わりに使ってください。",
    "damaged-picture": () => "画像が壊れているか、途中で切れています。撮り直すか、保存し直してください。",
    "picture-format": ({ format }) =>
      `この ${format} 形式の画像は開けません。JPEG か PNG で保存し直してください。`,
    "large-picture": ({ width, height, limit }) =>
      `画像が ${number(Number(width))} × ${number(Number(height))} ピクセルあり、上限の ${limit} メガピクセルを超えています。切り抜くか、縮小してください。`,
  },
});

/** Undefined for an error that is not about a picture. */
export function describePictureError(
  words: { readonly language: Language },
  { details }: ErrorFacts,
): string | undefined {
  return pictureWords(words).faults[details.fault]?.(details);
}
