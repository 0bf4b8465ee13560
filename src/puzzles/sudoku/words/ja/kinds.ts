import type { sudokuKinds as english } from "../en/kinds";
import { nameIn } from "../ruleParts";
import { sudokuRules } from "./rules";

export const sudokuKinds: typeof english = {
  title: ({ size, jigsaw, diagonals, killer, rules = [] }, level) =>
    [
      diagonals && "対角線",
      jigsaw && "ジグソー",
      killer && "キラー",
      "数独",
      size !== 9 && ` ${size}×${size}`,
      level && `（${level}）`,
      ...rules.map((rule) => ` · ${nameIn(sudokuRules, rule)}`),
    ]
      .filter(Boolean)
      .join(""),
  badShapeArgument: (size) =>
    `shape には "diagonal"、各マスの領域名を入れた ${size}×${size} の範囲、または同じサイズの数独シートの A1 を指定してください。`,

  howToEnterCages: "ケージは、マスを選択して合計を入力し、Enter の後に Ctrl+Shift+Alt+K を押します。",
  howToEnterRegions: "領域は、マスを選択して Ctrl+Shift+Alt+J を押します。",
  cluesNotInCells: (rule) =>
    `追加のルール「${rule}」の印はセルに入力できないため、このシートには付けていません。付けるには、作業ウィンドウの［問題を作る］を使ってください。`,
  thenStart: "最初の数字があれば入力してから、作業ウィンドウの［プレイ開始］を選んでください。",
  notEditable: "ゲームやデータを壊さないよう、ケージと領域は空の数独シートで入力します。",
  selectInGrid: (grid) => `先に ${grid} の中のマスを選択してください。`,
  needsSum: (cells) => `ケージ ${cells} の合計がありません。どれかのマスか作業ウィンドウに入力してください。`,
  cageMade: (cells, sum) => `${cells} を合計 ${sum} のケージにしました。`,
  regionMade: (cells) => `${cells} を 1 つの領域にしました。`,
  cageRemoved: "ケージを削除しました。",
  regionRemoved: "領域を削除しました。",
  nothingToRemove: (cells) => `${cells} にはケージも領域もありません。`,
  diagonalsSet: (isOn) =>
    isOn ? "2 本の対角線にも、各数字が 1 回ずつ入ります。" : "対角線のルールを外しました。",
  stillToEnter: (regionless, cageless) => {
    if (regionless > 0) return `領域のないマスは残り ${regionless} 個です。`;
    return cageless > 0 ? `ケージのないマスは残り ${cageless} 個です。` : "形の入力は完了です。";
  },

  pane: {
    title: "種類とサイズ",
    size: "サイズ",
    jigsaw: "ジグソー",
    diagonals: "対角線",
    killer: "キラー",
    extraGivens: "数字の追加",
    extraGivensNote: (most) => `最初の数字を増やして、子ども向けにやさしくします。合計 ${most} 個までです。`,
    shapeTitle: "ケージと領域を入力する",
    noDraft: "上でサイズを選び、［空のシート］を押してください。ここに盤面が表示されます。",
    diagram: "盤面のケージと領域",
    keys: "矢印キーで移動し、ドラッグ、クリック、Shift+矢印、Space でマスを選びます。合計を入力して Enter でケージ、R で領域、Delete で削除します。",
    onSheet: "ここでマスを選んでいないとき、ボタンはシートで選択中のセルに働きます。",
    sum: "合計",
    makeCage: "ケージにする",
    makeRegion: "領域にする",
    remove: "削除",
    cell: (name, region, sum) =>
      [name, region !== undefined && `領域 ${region}`, sum !== undefined && `合計 ${sum} のケージ`]
        .filter(Boolean)
        .join("、"),
  },
};
