import { isJapanese, type Options } from "./options";

const en = {
  title: "Cell Puzzles playground",
  standIn: "Playground: a stand-in, not Excel",
  homeTab: "Home",
  language: "Language",
  profile: "Behave like",
  desktop: "Like desktop",
  web: "Like the web",
  version: "Version",
  withoutUndo: "Like Excel 2021",
  withUndo: "Like Microsoft 365",
  theme: "Theme",
  light: "Light",
  dark: "Dark",
  newWorkbook: "New workbook",
  confirmNewWorkbook: "Discard this workbook and start an empty one?",
  closePane: "Close the pane",
  closeDialog: "Close the dialog",
  cannotSave: "This browser could not store the workbook, so a reload will lose it.",
  cannotRestore: "The stored workbook could not be read, so this one is new.",
  cannotStart: "The playground could not start.",
  commandFailed: "The add-in's command failed.",
};

export type Wording = typeof en;

const ja: Wording = {
  title: "セルパズル プレイグラウンド",
  standIn: "プレイグラウンド：Excel ではなく代替環境です",
  homeTab: "ホーム",
  language: "言語",
  profile: "再現する動作",
  desktop: "デスクトップ版の動作",
  web: "Web 版の動作",
  version: "バージョン",
  withoutUndo: "Excel 2021 相当",
  withUndo: "Microsoft 365 相当",
  theme: "テーマ",
  light: "ライト",
  dark: "ダーク",
  newWorkbook: "新しいブック",
  confirmNewWorkbook: "このブックを破棄して、空のブックを開きますか？",
  closePane: "作業ウィンドウを閉じる",
  closeDialog: "ダイアログを閉じる",
  cannotSave: "このブラウザーにブックを保存できませんでした。再読み込みすると内容は失われます。",
  cannotRestore: "保存されたブックを読み込めなかったため、新しいブックを開きました。",
  cannotStart: "プレイグラウンドを起動できませんでした。",
  commandFailed: "アドインのコマンドを実行できませんでした。",
};

export const wordingFor = (options: Options): Wording => (isJapanese(options) ? ja : en);
