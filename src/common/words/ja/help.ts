import type { help as english } from "../en/help";

export const help: typeof english = {
  troubleTitle: "うまく動かないとき",
  troubleNote:
    "ボタンを押しても何も起きないときは、セルが編集中かもしれません。シート上で Enter か Esc を押してください。それでも直らなければ、ブックを開き直してください。ゲームはブックに保存されています。",
  selfCheckTitle: "動作確認",
  selfCheckNote:
    "作業用のシートですべてのパズルを試し、そのシートを削除します。シートを削除すると、Excel の［元に戻す］の履歴は消えます。",
  run: "動作確認を実行",
  report: "レポート",
  copy: "レポートをコピー",
  copied: "レポートをコピーしました。",
  scratchSheetName: "動作確認",
  passed: "動作確認はすべて成功しました。",
  failed: (count) => `動作確認で ${count} 件失敗しました。詳しくはレポートをご覧ください。`,
  interrupted: (name) =>
    `作業用のシートに入力があったため、動作確認を中止しました。入力内容はシート「${name}」に残してあります。`,
  sheetLeft: (name) => `作業用のシート「${name}」を削除できませんでした。手動で削除してかまいません。`,
  lines: {
    platform: "プラットフォーム",
    language: "言語",
    browser: "ブラウザー",
    apis: "API セット",
    roundTrips: "往復時間（ミリ秒）",
    passed: "成功",
    failed: "失敗",
    noEvent: "セルの選択が Excel からアドインに通知されませんでした。",
    mismatch: (range) => `${range} の内容が正しくありません。`,
  },
  tests: {
    add: "シートの追加",
    selectionEvent: "選択イベント",
    hide: "シートの非表示",
    remove: "シートの削除",
  },
  functionsTitle: "ワークシート関数",
  intro:
    "操作はリボンの［セルパズル］タブから始めます。［置き換える］を選ばないかぎり、入力済みのデータは上書きされません。",
  manual: "マニュアルを開く",
  manualPage: "help.ja.html",
  shortcutsTitle: "キーボード ショートカット",
  shortcutsNote: "シート上で使えます。Mac では、Ctrl は Control キー、Alt は Option キーです。",
};
