import type { help as english } from "../en/help";

export const help: typeof english = {
  selfCheckTitle: "動作確認",
  selfCheckNote:
    "作業用のシートで 3 つのパズルを試し、そのシートを削除します。シートを削除すると、Excel の［元に戻す］の履歴は消えます。",
  run: "動作確認を実行",
  report: "レポート",
  copy: "レポートをコピー",
  copied: "レポートをコピーしました。",
  copyByHand: "レポートを選択しました。Ctrl+C（Mac では ⌘C）でコピーしてください。",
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
    sudoku: "数独",
    magic: "魔方陣",
    minesweeper: "マインスイーパ",
    selectionEvent: "選択イベント",
    hide: "シートの非表示",
    remove: "シートの削除",
  },
  functionsTitle: "ワークシート関数",
  intro:
    "操作はリボンの［セルパズル］タブから始めます。［置き換える］を選ばないかぎり、入力済みのデータは上書きされません。",
  manual: "マニュアルを開く",
  manualPage: "help.ja.html",
  sudokuTitle: "数独",
  sudoku: [
    "どの行、どの列、どのブロックにも同じ数字が 1 回ずつ入るように、すべてのマスを埋めます。ふつうの盤面では 1～9 を使います。",
    "対角線数独では、2 本の対角線にも 1 回ずつ入ります。ジグソーでは、ブロックの代わりに不規則な形の領域を使います。キラーでは、点線のケージの数字の合計が小さな数に等しくなり、ケージの中で同じ数字は使えません。",
    "作業ウィンドウの盤面では、矢印キーで移動し、数字キーで入力します。Shift を押しながら入力するとメモになります。シートでは、1 つのセルに複数の数字を入れるとメモになります。",
    "手持ちの問題を解くには、B3:J11 に入力するか貼り付けて［解く］を押します。［ヒント］は押すたびに詳しくなります。",
  ],
  magicTitle: "魔方陣",
  magic: [
    "魔方陣では、どの行、どの列、2 本の対角線のどれも合計が同じになります。使う数の指定がなければ、n 次の魔方陣には 1～n² が 1 回ずつ入ります。",
    "正方形の範囲を選んで［挿入］を押します。［判定］と［空欄を埋める］は選択した方陣に働き、合計や使う数を指定することもできます。",
  ],
  shortcutsTitle: "キーボード ショートカット",
  shortcutsNote: "シート上で使えます。Mac では、Ctrl は Control キー、Alt は Option キーです。",
};
