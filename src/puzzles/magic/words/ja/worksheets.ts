import type { magicWorksheets as english } from "../en/worksheets";
import { number } from "../../../../common/words/parts";

export const magicWorksheets: typeof english = {
  heading: "魔方陣のプリント",
  titles: { fill: "魔方陣", which: "魔方陣はどれ？", wrong: "まちがった数をさがそう" },
  name: "名前",
  date: "日付",
  rules: {
    statedSum: "魔方陣では、たて・よこ・ななめのどの列も、合計が上に書いてある数になります。",
    sameSum: "魔方陣では、たて・よこ・ななめのどの列も、合計が同じになります。",
    fill: "あいているマスに数を入れて、魔方陣を作りましょう。",
    fillFromList: "下にある数を 1 回ずつ使って、あいているマスをうめましょう。",
    which: "それぞれ、魔方陣かどうかを答えましょう。",
    wrong: "どの問題も、数が 1 つだけまちがっています。丸でかこんで、正しい数を書きましょう。",
    wrongTyped: "どの問題も、数が 1 つだけまちがっています。その場所と、正しい数を入力しましょう。",
    findSum: "合計も書きましょう。",
    sumHint: (order) => `ヒント: 全部の数をたして、${order} でわってみましょう。`,
  },
  sum: (sum) => `合計: ${sum}`,
  use: (numbers) => `使う数: ${numbers.join(", ")}`,
  prompts: { sum: "合計:", magic: "魔方陣？", row: "上から:", column: "左から:", number: "正しい数:" },
  yes: "はい",
  no: "いいえ",
  yesOrNo: "魔方陣？　はい ・ いいえ",
  right: "正解！",
  wrong: "もう一度",
  needsNumber: "数を入力してください。",
  needsYesOrNo: "「はい」か「いいえ」を選んでください。",

  levels: { easy: "初級", medium: "中級", hard: "上級" },
  subject: (order, level) => `${order}×${order}・${level}`,
  keyTitle: "答え",
  keyNote: (subject, task) =>
    `魔方陣（${subject}）。ページ番号は、各プリントの下にあります。${task === "which" ? "" : "白いマスが答えです。"}`,
  place: (page, question) => `${page} ページ ${question}`,

  sheetName: "魔方陣プリント",
  keySheetName: "魔方陣の答え",
  made: (pages, keyPages, code) =>
    `問題を ${pages} ページ、答えを ${keyPages} ページ作りました。どのページにもコード ${code} が入っています。`,
  onSheets: (pupils, key) =>
    `問題は新しいシート「${pupils}」に、答えは「${key}」にあり、そのまま印刷できます。`,
  keyInFile: "答えは別のファイルです。",
  extent: (pages, questions) => `${questions} 問ずつ ${pages} ページと、答え`,
  pupilsPage: "問題のページ",
  tooFewNumbers: (found, needed) =>
    `この範囲には数が ${found} 個しかありません。ページ内の問題ごとに合計を変えるには ${needed} 個必要です。範囲を広げるか、刻みを小さくしてください。`,
  outOfRange: (field, min, max) => `「${field}」には ${number(min)}～${number(max)} の数を指定してください。`,

  form: {
    task: "問題の種類",
    tasks: { fill: "空欄を埋める", which: "魔方陣はどれ？", wrong: "まちがった数をさがす" },
    level: "難易度",
    levelHints: {
      fill: {
        easy: "引き算だけで解けます。空欄が 1 つだけの並びが、いつもあります。",
        medium: "空欄が 2 つの並びに入る数の組も考えます。",
        hard: "数を仮に入れて、行き詰まるかどうかも確かめます。",
      },
      which: {
        easy: "魔方陣でないものには、和の違う行があります。",
        medium: "行の和はいつもそろうので、列も足す必要があります。",
        hard: "行と列の和はいつもそろうので、対角線も足す必要があります。",
      },
      wrong: {
        easy: "まちがった数は、正しい数から大きく離れることがあります。",
        medium: "まちがった数は、正しい数にやや近い数です。",
        hard: "まちがった数は、正しい数に近い数です。",
      },
    },
    pages: "ページ数（すべて別の問題）",
    numbers: "使う数",
    numberKinds: {
      range: "範囲内の整数",
      multiples: "倍数",
      negatives: "負の数を含む",
      decimals: "小数",
      fractions: "分数",
      normal: "1 から順に（合計はすべて同じ）",
    },
    from: "最小",
    to: "最大",
    step: "刻み",
    sum: "合計",
    sums: { stated: "示す", find: "自分で求める" },
    listsNumbers: "使う数を示す",
  },
};
