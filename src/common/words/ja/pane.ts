import type { pane as english } from "../en/pane";

export const pane: typeof english = {
  title: "セルパズル",
  helpTab: "ヘルプ",
  placesLabel: "できること",
  places: { play: "遊ぶ", make: "作る", enter: "入力", learn: "学ぶ", print: "印刷" },
  moreOptions: "その他のオプション",
  largeWindow: {
    open: "大きく表示",
    playing: "ゲームは大きなウィンドウに表示されています。",
    close: "ウィンドウを閉じる",
  },
  commands: "コマンド",
  welcome: "セルでパズルを楽しもう",
  welcomeNote: "入力済みのデータは無断で上書きしません。",
  officeMissing:
    "Microsoft の Office ライブラリを読み込めませんでした。接続を確認してから、ブックを開き直してください。",
  outsideExcel: "セルパズルは Excel のアドインです。Excel の［セルパズル］タブから開いてください。",
  paneMissing: "作業ウィンドウを読み込めませんでした。接続を確認してから、ブックを開き直してください。",
  workerDied:
    "計算が途中で止まりました。メモリ不足の可能性があります。もう一度試すか、量を減らしてください。",
  working: "処理中…",
  workingOn: (purpose) => `${purpose}：処理中…`,
  settingsInPane:
    "印刷の設定は作業ウィンドウにあります。閉じているときは、リボンの［作業ウィンドウ］を押してください。",
  cancel: "キャンセル",
  dismiss: "閉じる",
  needsNumber: "数値を入力してください。",
};
