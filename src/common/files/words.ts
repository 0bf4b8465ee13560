import type { ErrorFacts } from "../errors";
import { type Language, number } from "../words/parts";
import { translated } from "../words/translated";
import type { FileFault, UnreadKind } from "./faults";

const megabytes = (bytes: number): string => number(bytes / 1e6);

const en = {
  faults: {
    "large-file": (limit: number) => `The file is larger than ${megabytes(limit)} MB, so it was not read.`,
    "large-workbook": (limit: number) =>
      `The workbook unpacks to more than ${megabytes(limit)} MB, so it was not read. Copy the sheets that you need to a new one.`,
    "wide-sheet": (limit: number) =>
      `The workbook’s sheets span more than ${number(limit)} cells, so it was not read. Copy the cells that you need to a new one.`,
    "deep-json": (limit: number) => `The JSON is nested more than ${limit} deep, so it was not read.`,
    "damaged-workbook": () => "The workbook is damaged or cut short. Open it in Excel and save it again.",
    "open-quote": () => "A quotation mark opens a field here, and none closes it.",
    encoding: () =>
      "The text’s encoding is not UTF-8, UTF-16, Shift_JIS or Windows-1252, or it mixes them. Save it as UTF-8.",
  } as Record<Exclude<FileFault, "unread-kind">, (limit: number) => string>,
  kinds: {
    pdf: () => "This is a PDF, which cannot be read.",
    "old-office": () =>
      "This is an old .xls workbook or Office document, which cannot be read. Save it as .xlsx.",
    password: () => "This file needs a password to open. Save a copy without one.",
    spreadsheet: (extension: string) =>
      `This is an .${extension} workbook, which cannot be read. Save it as .xlsx.`,
    replay: (extension: string) =>
      `This is a game’s replay in ${extension.toUpperCase()}, which cannot be read.`,
    picture: () => "This is a picture, which cannot be read here.",
    other: (extension: string) => `This is a .${extension} file, which cannot be read.`,
    binary: () => "This file is not text, and its kind is not known.",
  } as Record<UnreadKind, (extension: string) => string>,
  tables: "The kinds that are read are text, CSV, .xlsx and .xlsm.",
};

const fileWords = /* @__PURE__ */ translated(en, {
  faults: {
    "large-file": (limit) => `ファイルが ${megabytes(limit)} MB を超えているため、読み込みませんでした。`,
    "large-workbook": (limit) =>
      `ブックを展開すると ${megabytes(limit)} MB を超えるため、読み込みませんでした。必要なシートを新しいブックにコピーしてください。`,
    "wide-sheet": (limit) =>
      `シートの範囲が合計 ${number(limit)} セルを超えるため、読み込みませんでした。必要なセルを新しいブックにコピーしてください。`,
    "deep-json": (limit) => `JSON の入れ子が ${limit} 段を超えているため、読み込みませんでした。`,
    "damaged-workbook": () =>
      "ブックが壊れているか、途中で切れています。Excel で開いて保存し直してください。",
    "open-quote": () => "この行で始まる引用符が閉じられていません。",
    encoding: () =>
      "文字コードが UTF-8、UTF-16、Shift_JIS、Windows-1252 のどれでもないか、混在しています。UTF-8 で保存し直してください。",
  },
  kinds: {
    pdf: () => "PDF は読み込めません。",
    "old-office": () =>
      "古い形式のブック（.xls）や Office 文書は読み込めません。.xlsx で保存し直してください。",
    password: () => "このファイルを開くにはパスワードが必要です。パスワードなしのコピーを保存してください。",
    spreadsheet: (extension) => `.${extension} 形式のブックは読み込めません。.xlsx で保存し直してください。`,
    replay: (extension) => `ゲームのリプレイ（${extension.toUpperCase()}）は読み込めません。`,
    picture: () => "ここでは画像を読み込めません。",
    other: (extension) => `.${extension} ファイルは読み込めません。`,
    binary: () => "テキストではなく、種類もわからないファイルです。",
  },
  tables: "読み込めるのは、テキスト、CSV、.xlsx、.xlsm です。",
});

/** Undefined for an error that is not about a file. `kindsRead` is a sentence that says what can be read instead. */
export function describeFileError(
  words: { readonly language: Language; sentences(parts: string[]): string },
  { details }: ErrorFacts,
  kindsRead = fileWords(words).tables,
): string | undefined {
  const { faults, kinds } = fileWords(words);
  if (details.fault !== "unread-kind")
    return faults[details.fault as keyof typeof faults]?.(Number(details.limit));
  return words.sentences([kinds[details.kind as UnreadKind](String(details.extension)), kindsRead]);
}
