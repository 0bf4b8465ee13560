import type { magic as english } from "../en/magic";
import { number } from "../../../../common/words/parts";
import { magicPane } from "./pane";
import { magicSheets } from "./sheets";

const ARGUMENTS: Record<string, string> = {
  order: "次数",
  year: "年",
  month: "月",
  day: "日",
  start: "最初の数",
  sum: "定和",
  pages: "ページ数",
  limit: "個数",
};

export const magic: typeof english = {
  ...magicSheets,
  pane: magicPane,
  about: (range, message) => `${range}: ${message}`,
  squaresRecord: "このシートの魔方陣の記録",
  kinds: {
    standard: "標準の魔方陣",
    pandiagonal: "汎魔方陣",
    associative: "対称魔方陣",
    "most-perfect": "最完全魔方陣",
    bordered: "親子魔方陣",
    random: "ランダム",
    bimagic: "二重魔方陣",
    "semi-magic": "半魔方陣",
  },
  options: {
    inUse: (names) => `使用中のオプション: ${names.join("、")}。`,
    steps: (start, step) => `${start} から ${step} 刻み`,
    sum: (sum) => `定和 ${sum}`,
    liveSums: "合計の数式",
    colourScale: "カラー スケール",
    drawsGrid: "正方形のマスと罫線",
  },
  insert: {
    done: (order, range, sum) =>
      `${range} に ${number(order)} 次の魔方陣を挿入しました。縦・横・斜めの和はどれも ${sum} です。`,
    rounded: "数値は、Excel が保持できる 15 桁に丸めてあります。",
    notDrawn: "シートが空ではないため、セルのサイズと罫線は変更していません。",
    unbounded:
      "行全体または列全体が選択されているため、何も書き込みませんでした。セルを 1 つ、または B2:E5 のような正方形の範囲を選択してください。",
    notSquare: (range, rows, columns) =>
      `${range} は ${number(rows)} 行 ${number(columns)} 列で正方形ではないため、何も書き込みませんでした。行数と列数が同じ範囲か、セルを 1 つ選択してください。`,
    tooLarge: (order, max) =>
      `選択範囲は ${number(order)} 行 ${number(order)} 列ですが、作れるのは ${number(max)} 次までです。もっと小さい正方形か、セルを 1 つ選択してください。`,
  },
  impossible: {
    "order-two": () =>
      "2 次の魔方陣は存在しません。上の行と左の列は 1 マスを共有するので、和をそろえると残りのマスが同じ数になってしまうからです。3 次以上を選んでください。",
    "singly-even": (kind, order) =>
      `${number(order)} 次の${kind}は存在しません。6 次、10 次、14 次などでは、連続した数でこの条件を満たせないからです。5 以上の奇数か 4 の倍数の次数、または別の種類を選んでください。`,
    "order-three": () =>
      "3 次の汎魔方陣は存在しません。3 次の魔方陣は 1 通りだけで、その汎対角線の和はそろわないからです。4 次か 5 次、または別の種類を選んでください。",
    "not-multiple-of-four": (kind, order) =>
      `${number(order)} 次の${kind}は存在しません。2×2 のブロックと斜めの組の和がそろうのは、次数が 4 の倍数のときだけです。4 の倍数の次数か、別の種類を選んでください。`,
    "core-of-order-two": () =>
      "4 次の親子魔方陣は存在しません。外周を除くと、存在しない 2 次の魔方陣になるからです。3 次か 5 次以上、または別の種類を選んでください。",
  },
  famous: {
    "lo-shu": { name: "洛書", body: "古代中国に伝わる「洛書」の魔方陣です。" },
    durer: {
      name: "デューラー",
      body: "デューラーの銅版画「メランコリア I」の魔方陣で、いちばん下の行に制作年の 1514 が入っています。",
    },
    khajuraho: {
      name: "カジュラホ",
      body: "インドのカジュラホにあるパールシュヴァナータ寺院に刻まれた魔方陣です。",
    },
  },
  birthday: {
    done: (range, top, sum) =>
      `${range} に「${top.join(" ")}」の誕生日魔方陣を挿入しました。縦・横・斜めの和はどれも ${sum} です。`,
    shortYear: (year) =>
      `西暦 ${year} 年でよろしいですか。方陣には年の上 2 桁も入ります。年を選ぶか、西暦 4 桁で入力してください。`,
    useYear: (year) => `西暦 ${year} 年にする`,
    dateRepeats: (numbers) => `日付そのものに ${numbers.join("、")} が重複しています。`,
    repeats: (numbers) =>
      `この日付では残りのマスをすべて異なる正の数にできないため、${numbers.join("、")} を重ねて使いました。`,
    usesZero: "この日付の和は正の数だけでは作れないため、0 を使いました。",
  },
  errors: {
    cells: (names, more) => `${names.join("、")}${more > 0 ? ` ほか ${number(more)} 個のセル` : ""}`,
    oneCell: "セルが 1 つしか選択されていません。空欄も含めて、方陣全体を選択してください。",
    empty: "すべてのセルが空欄です。数値の入った正方形の範囲を選択してください。",
    notSquare: (rows, columns) =>
      `${number(rows)} 行 ${number(columns)} 列で、正方形ではありません。行数と列数が同じ範囲を選択してください。`,
    tooLarge: (order, max) =>
      `${number(order)} 次ですが、扱えるのは ${number(max)} 次までです。もっと小さい正方形を選択してください。`,
    blank: (cells) => `${cells} が空欄です。数値が必要です。［空欄を埋める］も使えます。`,
    notNumber: (cell, found) => `${cell} に「${found}」が入っています。数値が必要です。`,
    alsoAtFault: (cells) => `数値でないのは ${cells} です。`,
    badSet: (found) =>
      `使う数の「${found}」を読み取れません。「0～8」「2, 4, … 18」のように、またはコンマで区切って入力してください。`,
    setSize: (found, expected) =>
      `この方陣には数が ${number(expected)} 個入りますが、指定は ${number(found)} 個です。すでに入っている数も含めて、すべて指定してください。`,
    setTooLarge: (max) => `使う数は ${number(max)} 個まで指定できます。`,
    tooManyDigits: (cells) => `${cells} の数は桁が多すぎて、正確に合計できません。15 桁以内にしてください。`,
    digitsLost: (max) =>
      `Excel が保持できる ${max} 桁を超えてしまいます。最初の数や定和を小さくするか、刻みを大きくしてください。`,
    zeroStep: "刻みが 0 では、すべて同じ数になってしまいます。別の刻みを指定してください。",
    argument: (name) => ARGUMENTS[name] ?? name,
    badValue: (name, found) => `「${name}」に ${found} は指定できません。`,
    outOfRange: (name, found, min, max) =>
      `「${name}」に ${found} は指定できません。${min}～${number(max)} の整数を指定してください。`,
    randomTooLarge: (order, max) =>
      `ランダムな魔方陣は ${number(max)} 次までで、${number(order)} 次は作れません。次数を小さくするか、別の種類を選んでください。`,
  },
};
