import type { sudokuList as english } from "../en/list";
import { number } from "../../../../common/words/parts";

const MOST_NAMED = 8;

export const sudokuList: typeof english = {
  pasted: "貼り付けたテキスト",
  line: (line) => `${number(line)} 行目`,
  listed: (puzzles, badLines) =>
    `${number(puzzles)} 問見つかりました。` +
    (badLines.length > 0
      ? `${badLines.slice(0, MOST_NAMED).join("、")} ${typeof badLines[0] === "string" ? "のセル" : "行目"}${badLines.length > MOST_NAMED ? "など" : ""}は読み取れませんでした。理由は一覧にあります。`
      : ""),
  forBook: (taken, all, most) =>
    `一覧の ${number(all)} 件のうち ${number(taken)} 問を問題集に使います。` +
    (all > most ? `問題集は ${number(most)} 問までのため、表示中のページから始めます。` : "") +
    (taken < Math.min(all, most) ? "解が 1 つに決まらないものは除きます。" : ""),

  pane: {
    open: "ファイルを開く…",
    dropHint: "ファイルはここにドロップもできます。",
    list: "問題の一覧",
    rating: "…",
    noLevel: "解が 1 つではありません",
    play: "遊ぶ",
    playNumber: (index) => `第 ${index} 問を遊ぶ`,
    earlier: "前へ",
    later: "次へ",
    from: (all) => `移動先（1～${number(all)}）`,
    solveAll: "すべて解く",
    makeBook: "問題集にする",
  },
};
