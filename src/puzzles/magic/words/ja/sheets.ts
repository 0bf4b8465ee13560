import type { magicSheets as english } from "../en/sheets";
import { number } from "../../../../common/words/parts";

export const magicSheets: typeof english = {
  sheetNames: {
    square: "魔方陣",
    list: (order) => `${order}次魔方陣の一覧`,
    count: "5次魔方陣の個数",
  },
  sumLabels: { diagonal: "対角線 ↘", antiDiagonal: "対角線 ↙" },
  numbered: (index) => `No. ${index}`,
  search: {
    orderShown: (range) =>
      `${range} に、探索でマスを埋める順番を 0 から書き込みました。対角線、逆対角線、残りを 1 行ずつの順です。魔方陣ではありません。`,
    title: (count, isAll, order, kind) =>
      `${order} 次の${kind || "魔方陣"}（${isAll ? "全" : "最初の"} ${number(count)} 個）`,
    eachSum: (sum) => `定和は ${sum} です。`,
    withTurns: "回転・裏返しも含みます。",
    withoutTurns: "回転・裏返しは除きます（フレニクルの標準形）。",
    listed: (title, sheet) => `${title}を、新しいシート「${sheet}」に書き込みました。`,
  },
  count: {
    done: (total, seconds) =>
      `5 次の魔方陣は、回転・裏返しを除いて ${number(total)} 個あります。探索には ${number(seconds)} 秒かかりました。`,
    showTable: "中央の数ごとの個数を表示",
    title: "5 次の魔方陣の個数（中央の数ごと）",
    subtitle: "回転・裏返しで重なるものは 1 個と数えます。",
    centre: "中央の数",
    squares: "個数",
    total: "合計",
    tableWritten: (total, sheet) => `${number(total)} 個の内訳を、新しいシート「${sheet}」に書き込みました。`,
  },
};
