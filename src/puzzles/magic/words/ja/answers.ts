import type { magicAnswers as english } from "../en/answers";
import { number } from "../../../../common/words/parts";

export const magicAnswers: typeof english = {
  check: {
    magic: (order, sum) => `${number(order)} 次の魔方陣です。定和は ${sum} です。`,
    notMagic: "魔方陣ではありません。",
    repeats: (sum) =>
      `行・列・対角線の和はどれも ${sum} ですが、同じ数が重複しています。魔方陣では、すべて異なる数を使います。`,
    wrongNumbers: (sum) => `行・列・対角線の和はどれも ${sum} ですが、指定された数と違います。`,
    semiMagic: "魔方陣ではありませんが、行と列の和がそろった半魔方陣です。",
    normal: (last) => `1～${number(last)} を 1 回ずつ使っています。`,
    notNormal: (last, distinct) =>
      `1～${number(last)} を 1 回ずつ使ったものでは${distinct ? "ありませんが、数はすべて異なります" : "なく、同じ数が重複しています"}。`,
    usesSet: (set) => `指定された数（${set}）を使っています。`,
    strangers: (cells, set) => `${cells} の数は、${set} に含まれないか、使いすぎです。`,
    missing: (numbers) => `使われていない数: ${numbers}。`,
    kinds: (names) => `${names.join("、")}でもあります。`,
    dudeney: (type) => `デュードニーの分類では第 ${type} 型です。`,
    linesOff: (count, sum) => `和が ${sum} にならない並びが ${number(count)} 本あります。`,
    lines: {
      row: (first, last) => `行 ${first}:${last}`,
      column: (first, last) => `列 ${first}:${last}`,
      diagonal: (first, last) => `対角線 ${first}～${last}`,
    },
    offLine: (line, sum, by, isHigh) => `${line} は ${sum}（${by} ${isHigh ? "超過" : "不足"}）`,
    moreLines: (count) => `ほかに ${number(count)} 本あります。`,
    again: (range) => `${range} をもう一度判定`,
  },
  complete: {
    normalRule: (last) => `1～${number(last)} を使う`,
    setRule: (set) => `${set} を使う`,
    anyRule: "任意の数を使う",
    sumRule: (sum) => `和が ${sum} になる`,
    verdicts: {
      unique: (rule) => `${rule}解は、これだけです。`,
      multiple: (rule) => `${rule}解は複数あり、これはその 1 つです。`,
      found: (rule) => `これは ${rule}解の 1 つです。ほかにも解があるかどうかはわかっていません。`,
      none: (rule) => `${rule}解はありません。`,
      undecided: (rule) =>
        `未確定です。探索の上限に達しましたが、${rule}解は見つからず、解がないとも言い切れません。`,
    },
    notNormal: (last) => `1～${number(last)} を使う解はありませんが、入っている数から和が決まります。`,
    sum: (sum) => `どの並びの和も ${sum} です。`,
    uses: (set) => `使った数は ${set} です。`,
    repeats: (numbers) => `${numbers} が重複しています。`,
    sumOfSet: (sum, stated) => `これらの数では、和は ${stated} ではなく ${sum} になります。`,
    notInSet: (cells) => `${cells} の数は、その中に含まれないか、使いすぎです。`,
    filled: (count) => `空欄を ${number(count)} 個埋めました。`,
    unchanged: "何も変更していません。",
    noBlanks: "埋める空欄がありません。魔方陣かどうかは［判定］で調べられます。",
    unbounded: "行全体または列全体が選択されています。空欄を含めて、方陣の範囲だけを選択してください。",
    formulas: (cells) =>
      `${cells} に、数値を表示していない数式があります。数式は置き換えないため、何も書き込みませんでした。数式を消すか、解を新しいシートに書き込んでください。`,
    spilled: (range) =>
      `${range} に数式がスピルしているため、何も書き込みませんでした。値として貼り付け直すか、解を新しいシートに書き込んでください。`,
    merged: (ranges) =>
      `${ranges} のセルが結合されているため、何も書き込みませんでした。結合を解除するか、解を新しいシートに書き込んでください。`,
    square: (range) => `${range} の空欄を埋める`,
    allowAny: "任意の数を使って探す",
    again: (range) => `${range} の空欄をもう一度埋める`,
  },
  stated: {
    source: (entry, field) => `「${entry}」は、作業ウィンドウの［${field}］に入力されている値です。`,
    otherSum: (sum) => `指定された和 ${sum} とは違います。`,
    otherNumbers: "指定された数とは違います。",
    clear: (fields) => `${fields.map((field) => `［${field}］`).join("と")}を消す`,
  },
  working: {
    show: "解き方を表示",
    title: "解き方:",
    sumStated: (sum) => `どの並びも、和を ${sum} にします。`,
    sumOfLine: (line, reckoning) => `${line} は全部埋まっているので、和がわかります: ${reckoning}`,
    sumOfNumbers: (order, reckoning) =>
      `すべての数の合計を ${order} つの行で等しく分けると、和がわかります: ${reckoning}`,
    sumOfCentre: (reckoning) => `和は中央の数の 3 倍です: ${reckoning}`,
    lastInLine: (line, cell, reckoning) => `${line} の空欄は 1 つです: ${cell} = ${reckoning}`,
    centre: (cell, reckoning) => `中央の数は和の 3 分の 1 です: ${cell} = ${reckoning}`,
    halfway: (cell, one, other, reckoning) => `${cell} は ${one} と ${other} の平均です: ${reckoning}`,
    crossing: (line, other, cell, reckoning) =>
      `${line} と${other} は空欄を 1 つ共有するので、残りの和は同じです: ${cell} = ${reckoning}`,
    onlyFit: (cell, value) =>
      `残っている数のうち、${cell} に入れて同じ並びのもう 1 マスも埋められるのは ${value} だけです。`,
    lastNumber: (cell, value) => `${cell} に残っている数は ${value} だけです。`,
    equations: (cell, value) =>
      `空欄の 1 つを x としてほかの空欄を表すと、和がそろうのは ${cell} = ${value} のときだけです。`,
    trial: (cell, options, value) =>
      `${cell} に ${options} を試すと、最後まで埋められるのは ${value} だけです。`,
    choice: (cell, value) => `次の数は 1 つに決まらないので、${cell} に ${value} を選びます。`,
  },
  dates: {
    also: (cells) => `${cells} も同様です。`,
    typing:
      "Excel は 2/3 のような分数を日付に変えてしまいます。先頭に 0 と半角スペースを付ける（0 2/3）か、アポストロフィを付けて（'2/3）入力してください。",
    meant: (readings) => `入力されたのは、おそらく次の分数です: ${readings}。`,
    ifNumber: "ふつうの数を入力した場合は、セルの表示形式を［標準］にしてください。",
    disguised: (cells) =>
      `${cells} の数は、残っている表示形式のせいで違って見えます。表示形式を［標準］にすると正しく表示されます。`,
    turnBack: "分数に戻す",
  },
  zeroIsNumber: "セルに入力された 0 は数として扱います。空欄にしたいセルは消去してください。",
  zeroOrBlank:
    'Excel は空欄を 0 として渡すため、区別できません。範囲をそのまま指定するか、A1:C3&"" のように &"" を付けてください。',
};
