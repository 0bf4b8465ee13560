import type { excel as english } from "../en/excel";

export const excel: typeof english = {
  occupied: (ranges) => `${ranges} にほかのデータがあるため、何も書き込みませんでした。`,
  replace: "置き換える",
  useNewSheet: "新しいシートを使う",
  cancelled: "キャンセルしました。",
  editing: "セルを編集中です。Enter キーを押すと、自動で続きを実行します。",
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
  severalAreas: "複数の範囲が選択されています。範囲を 1 つだけ選択してください。",
  selectionEmpty: (range) => `${range} には何も入っていません。`,
  offSheet: (cell) =>
    `${cell} から始めると、結果がシートの端からはみ出します。もっと上か左から始めてください。`,
  changedMeanwhile: (ranges) => `処理中に ${ranges} に入力があったため、中止しました。`,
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
