import type { excel as english } from "../en/excel";

export const excel: typeof english = {
  occupied: (ranges) => `${ranges} にほかのデータがあるため、何も書き込みませんでした。`,
  alsoUnmerges: (ranges) => `置き換えると、${ranges} の結合も解除されます。`,
  alsoClears: (ranges) => `置き換えると、${ranges} に残っている前回の結果も消去されます。`,
  changedSinceAsked: "確認したあとでセルの内容が変わりました。",
  tooManyMerges: (ranges) =>
    `${ranges} に結合セルが多すぎるため、何も書き込みませんでした。結合を解除するか、別のシートを使ってください。`,
  replace: "置き換える",
  putBack: "元に戻す",
  wasReplaced: (ranges, sheet) => `シート「${sheet}」の ${ranges} を置き換えました。`,
  putBackDone: (ranges, sheet) => `シート「${sheet}」の ${ranges} の内容を元に戻しました。`,
  cellsMoved: "その後に行や列が挿入または削除されたため、元の位置には戻せません。",
  formulasAsText: (cells) =>
    `${cells} の数式は別のセルを参照してしまうため、文字列として戻しました。参照を直してから、= の前のアポストロフィを削除してください。`,
  dataTypesNotBack: (cells) => `セルの内容は戻しましたが、${cells} のデータ型は戻せませんでした。`,
  valuesKept: (cells) =>
    `${cells} に入力された直後の値は残しました。数式だった場合は、入力し直してください。`,
  perhapsOverwritten: (entries) =>
    `入力された直後の内容を上書きした可能性があります。確認してください（${entries}）。`,
  putBackOnSheet: (ranges, sheet) => `${ranges} にあった内容を、新しいシート「${sheet}」に書き出しました。`,
  putBackSheetName: "元の内容",
  dateFound: (cell, text) => `${cell} には数値ではなく、日付または時刻（${text}）が入っています。`,
  staleCleared: (cells) =>
    `書き込み中に ${cells} が変更されたため、その横の結果を消去しました。もう一度実行してください。`,
  notRestored: (entries) => `入力された直後の内容を上書きしてしまい、元に戻せませんでした（${entries}）。`,
  useNewSheet: "新しいシートを使う",
  cancelled: "キャンセルしました。",
  editing: "セルを編集中です。そのセルをクリックして Enter キーを押すと、自動で続きを実行します。",
  keepsRefusing:
    "Excel が操作を受け付けません。セルの編集中や Excel のダイアログが開いている場合は、それを終えてからやり直してください。",
  noCellsSelected:
    "このブックのセルが選択されていません。グラフや図を選択している場合は、セルをクリックしてからやり直してください。",
  unsupportedSheet:
    "このシートには操作できるセルがありません。通常のワークシートに移動してからやり直してください。",
  inactiveWorkbook: "別のブックが前面にあります。このブックのセルをクリックしてからやり直してください。",
  timeout: "Excel から時間内に応答がありませんでした。",
  failed: (code) => `Excel でエラーが発生しました（${code}）。`,
  unexpected: (detail) => `セルパズルで問題が発生しました: ${detail}`,
  accessDenied: "シートまたはブックが保護されているため、Excel が変更を受け付けませんでした。",
  sheetProtected: (name) =>
    `シート「${name}」は保護されているため、何も変更していません。［校閲］タブで保護を解除するか、別のシートを使ってください。`,
  structureProtected:
    "ブックの構成が保護されているため、シートを追加できません。何も変更していません。［校閲］タブでブックの保護を解除してください。",
  sheetGone: "処理が終わる前にシートが削除されました。",
  tooLarge: "セルの文字数が多すぎて、Excel から一度に受け取れません。",
  onlyPointedAt: (range) =>
    `${range} は問題の箇所を示すために選択しただけなので、何もしませんでした。対象のセルを選択してから、もう一度実行してください。`,
  severalAreas: "複数の範囲が選択されています。範囲を 1 つだけ選択してください。",
  selectionEmpty: (range) => `${range} には何も入っていません。`,
  offSheet: (cell) =>
    `${cell} から始めると、結果がシートの端からはみ出します。もっと上か左から始めてください。`,
  changedMeanwhile: (ranges) => `処理中に ${ranges} に入力があったか、セルが移動されたため、中止しました。`,
  sheetUnfinished: (name) => `新しいシート「${name}」は未完成です。`,
  written: (ranges) => `書き込み済み: ${ranges}。`,
  perhapsWritten: (ranges) => `書き込まれたか不明: ${ranges}。`,
  notWritten: (ranges) => `未書き込み（または途中まで）: ${ranges}。`,
  receipts: "このシートの出力記録",
  preferences: "このブックの設定",
  damagedState: (what) =>
    `保存データが壊れているため、${what}を読み込めません。データはそのまま残してあります。`,
  newerState: (what) =>
    `新しいバージョンで保存されているため、${what}を読み込めません。データはそのまま残してあります。アドインを更新してください。`,
};
