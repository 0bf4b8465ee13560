// What only sudoku.html says.
import { translated } from "../../../common/words/translated";

const en = {
  title: "Sudoku",
  places: { play: "Play", enter: "Enter a puzzle" },
  solvedBefore: (date: string, time: string): string => `You solved this puzzle on ${date}, in ${time}.`,
  notCounted: "The solution was shown, so this game is left out of your history.",
  notUnique: "This puzzle does not have exactly one solution. Check it against its source.",
  taken: "The puzzle has exactly one solution. Play it, or have it solved.",
  solve: "Solve and explain",
  elsewhere: "Links for other sites",
  back: "Back",
  solution: "Solution",
  steps: "Step by step",
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  previous: "Previous step",
  next: "Next step",
  first: "Show the first step",
  rating: (level: string, rating: string): string => `Its level is ${level}, with a rating of ${rating}.`,
  noSteps: "Only a puzzle with one solution can be explained. A digit or a cage may be missing or mistyped.",
};

export const pageWords = /* @__PURE__ */ translated(en, {
  title: "数独",
  places: { play: "遊ぶ", enter: "問題を入力" },
  solvedBefore: (date, time) => `この問題は ${date} に完成しています。時間は ${time} でした。`,
  notCounted: "解答を表示したため、このゲームは履歴に記録されません。",
  notUnique: "この問題は解が 1 つに決まりません。元の問題と見比べてください。",
  taken: "解はちょうど 1 つです。このまま遊ぶことも、解かせることもできます。",
  solve: "解いて解説",
  elsewhere: "ほかのサイト用のリンク",
  back: "戻る",
  solution: "解答",
  steps: "解き方の手順",
  step: (step, steps) => `手順 ${step} / ${steps}`,
  previous: "前の手順",
  next: "次の手順",
  first: "最初の手順を見る",
  rating: (level, rating) => `レベルは${level}、難易度は ${rating} です。`,
  noSteps: "解説できるのは、解が 1 つの問題だけです。数字やケージに抜けや誤りがないか確かめてください。",
});
