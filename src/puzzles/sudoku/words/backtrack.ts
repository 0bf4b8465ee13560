import { number } from "../../../common/words/parts";
import { translated } from "../../../common/words/translated";

const en = {
  title: "Watch backtracking",
  intro:
    "The original macro solves by backtracking. It puts a digit in a cell and calls itself for the next one. When no digit fits, it goes back and changes an earlier one. The small numbers are the order of the cells.",
  code: [
    "fill(n):",
    "  if no cell n: solved, stop",
    "  if cell n holds a digit:",
    "    fill(n + 1)",
    "    return",
    "  for each digit:",
    "    put it in cell n",
    "    if it clashes: next digit",
    "    fill(n + 1)",
    "  set cell n back to 0",
  ],
  tries: "Tries",
  order: "Order of the cells",
  orders: { course: "Down the columns", rows: "Along the rows", fewest: "Fewest candidates first" },
  experiments: {
    skip: "Leave out the skip",
    return: "Leave out the return after the skip",
    reset: "Leave out the reset to 0",
  },
  expect: {
    skip: "Nothing tells a given from a blank now. Watch the first given that the search comes to.",
    return:
      "Givens are skipped on the way in, but not on the way out. Watch the first time that it backs up past one.",
    reset:
      "A cell where nothing fits now keeps the last digit tried. Watch what the search takes it for next time.",
  },
  start: "Press Play, or Step for one line at a time.",
  try: (digit: number, cell: string): string => `Try ${digit} in ${cell}.`,
  tryOverGiven: (digit: number, cell: string, given: number): string =>
    `Try ${digit} in ${cell}, over the given ${given}!`,
  clash: (digit: number, other: string, unit: "row" | "column" | "box"): string =>
    `Clash: ${other}, in the same ${unit}, already holds ${digit}.`,
  fits: (digit: number, cell: string): string => `${digit} fits in ${cell} so far. On to the next cell.`,
  skip: (cell: string): string => `${cell} is a given, so skip it on the way in.`,
  skipStale: (digit: number, cell: string): string =>
    `${cell} still holds a failed ${digit}, and is skipped as if it were a given!`,
  skipBack: (cell: string): string => `${cell} was skipped, so leave it alone on the way out too.`,
  back: (cell: string): string => `No digit is left for ${cell}. Set it to 0, and go back.`,
  backWithoutReset: (digit: number, cell: string): string =>
    `No digit is left for ${cell}. Go back, with the failed ${digit} still in it!`,
  full: "Every cell is filled, so the search stops.",
  exhausted: "The first call has returned, so the search is over.",
  trying: (cell: string, digit: number, nth: number, size: number): string =>
    `${cell} = ${digit}, digit ${nth} of ${size}`,
  skipped: (cell: string): string => `${cell} skipped`,
  spent: (cell: string): string => `${cell}: no digit left`,
  solved: (tries: number): string => `Solved in ${number(tries)} ${tries === 1 ? "try" : "tries"}.`,
  none: "Every way has been tried: this puzzle has no solution.",
  givensChanged: (count: number): string =>
    `The grid is full, but it does not answer this puzzle: ${count} of the givens changed. A given must be skipped both on the way in and on the way out.`,
  staleSolved:
    "The grid is full, but digits repeat. Failed digits stayed in their cells, passed for givens, and were never checked again. That is why a cell must be set back to 0.",
  staleNone:
    "The search says that there is no solution, but it has not tried every way. Failed digits stayed in their cells, passed for givens, and blocked the right ones. That is why a cell must be set back to 0.",
  goesWrong: "This is where it first goes wrong. Step back to see why, or press Play to see how it ends.",
  noHarm: "The missing line did no harm this time. Try a harder puzzle.",
  race: "The same search in three orders, try for try, and the solver behind Solve. The sooner a wrong digit is found out, the less is built on it.",
  solver: "Our solver",
  solverWay: "Deduces first",
  own: "Use your own puzzle",
  fromSheet: "Take it from the sheet",
  paste: "Puzzle as text",
  pasteHint: "81 digits, with 0 or . for a blank, or cells copied from a spreadsheet.",
  use: "Use this puzzle",
  example: "Example",
  empty: "Empty grid",
  otherRules: "This search knows only rows, columns and boxes, and that puzzle has further rules.",
  fill: "Fill a grid at random",
  filled: "This is one of the many ways to fill an empty grid, chosen at random.",
};

const ja: typeof en = {
  title: "バックトラックを見る",
  intro:
    "元のマクロはバックトラックで解きます。マスに数字を入れ、次のマスについて自分自身を呼び出します。どの数字も入らなければ、戻って前の数字を変えます。小さな数字はマスの順番です。",
  code: [
    "fill(n):",
    "  n 番のマスがなければ完成、終了",
    "  n 番に数字が入っていれば:",
    "    fill(n + 1)",
    "    戻る",
    "  それぞれの数字について:",
    "    n 番に入れる",
    "    重複したら次の数字へ",
    "    fill(n + 1)",
    "  n 番を 0 に戻す",
  ],
  tries: "試行回数",
  order: "マスの順番",
  orders: { course: "列ごとに下へ", rows: "行ごとに右へ", fewest: "候補の少ない順" },
  experiments: { skip: "スキップを省く", return: "スキップの後の「戻る」を省く", reset: "0 に戻すのを省く" },
  expect: {
    skip: "問題の数字と空きマスの区別がなくなります。最初に出会う問題の数字に注目してください。",
    return:
      "問題の数字を、行きはスキップしますが、帰りはスキップしません。初めてそこまで戻るときに注目してください。",
    reset:
      "何も入らなかったマスに、最後に試した数字が残ります。次に来たとき、それがどう扱われるかに注目してください。",
  },
  start: "［再生］を押すか、［1 手進む］で 1 行ずつ進めてください。",
  try: (digit, cell) => `${cell} に ${digit} を入れてみます。`,
  tryOverGiven: (digit, cell, given) =>
    `${cell} に ${digit} を入れ、問題の ${given} を上書きしてしまいます！`,
  clash: (digit, other, unit) =>
    `同じ${{ row: "行", column: "列", box: "ブロック" }[unit]}の ${other} に ${digit} があり、重複します。`,
  fits: (digit, cell) => `${cell} の ${digit} は重複しません。次のマスへ進みます。`,
  skip: (cell) => `${cell} は問題の数字なので、スキップして進みます。`,
  skipStale: (digit, cell) => `${cell} に残った ${digit} を、問題の数字と間違えてスキップします！`,
  skipBack: (cell) => `${cell} はスキップしたマスなので、帰りも何もせずに戻ります。`,
  back: (cell) => `${cell} に試す数字がもうありません。0 にして前のマスへ戻ります。`,
  backWithoutReset: (digit, cell) =>
    `${cell} に試す数字がもうありません。失敗した ${digit} を残したまま戻ります！`,
  full: "すべてのマスが埋まったので、探索を終えます。",
  exhausted: "最初の呼び出しから戻ったので、探索は終わりです。",
  trying: (cell, digit, nth, size) => `${cell} = ${digit}（${size} 個中 ${nth} 個目）`,
  skipped: (cell) => `${cell} はスキップ`,
  spent: (cell) => `${cell} は試し終わり`,
  solved: (tries) => `${number(tries)} 回の試行で解けました。`,
  none: "すべて試しました。この問題に解はありません。",
  givensChanged: (count) =>
    `盤面は埋まりましたが、この問題の答えではありません。問題の数字が ${count} 個変わっています。問題の数字は、行きも帰りもスキップする必要があります。`,
  staleSolved:
    "盤面は埋まりましたが、数字が重複しています。失敗した数字がマスに残って問題の数字と見なされ、二度と調べられなかったためです。だから 0 に戻す必要があるのです。",
  staleNone:
    "「解なし」で終わりましたが、すべてを試したわけではありません。失敗した数字がマスに残って問題の数字と見なされ、正しい数字の邪魔をしたためです。だから 0 に戻す必要があるのです。",
  goesWrong: "ここで初めておかしくなりました。［1 手戻る］で原因を確かめるか、［再生］で結末を見てください。",
  noHarm: "今回は、省いた行の影響が出ませんでした。もっと難しい問題で試してください。",
  race: "同じ探索を 3 通りの順番で 1 回ずつ進め、［解く］のソルバーとも比べます。誤りに早く気づく順番ほど、むだな試行が減ります。",
  solver: "内蔵のソルバー",
  solverWay: "推理を優先",
  own: "自分の問題を使う",
  fromSheet: "シートから読み込む",
  paste: "問題のテキスト",
  pasteHint: "81 個の数字（空きマスは 0 か .）、または表計算ソフトからコピーしたセル。",
  use: "この問題を使う",
  example: "例題",
  empty: "空の盤面",
  otherRules: "この探索が扱うのは行・列・ブロックだけですが、その問題にはほかのルールもあります。",
  fill: "ランダムに盤面を埋める",
  filled: "空の盤面の数ある埋め方から、ランダムに 1 つ選びました。",
};

export const backtrackWords = translated(en, ja);
