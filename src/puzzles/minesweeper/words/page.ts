// What only minesweeper.html says.
import { translated } from "../../../common/words/translated";

const en = {
  title: "Minesweeper",
  playedBefore: "You have played this board before. Only the first try counts for a time.",
  boardFor: (date: string): string => `The board for ${date}.`,
  layings: { random: "At random", basic: "No guessing", deep: "No guessing, deep logic" },
  laying: "Mines are laid",
  badBoard: (fewest: number, most: number): string =>
    `The width and height must be whole numbers from ${fewest} to ${most}, with at least one mine and one safe cell.`,
  noSuchBoard: "No such board was found with these mines. Change their number, or lay them at random.",
};

export const pageWords = /* @__PURE__ */ translated(en, {
  title: "マインスイーパ",
  playedBefore: "この盤面はプレイ済みです。タイムが記録されるのは最初の挑戦だけです。",
  boardFor: (date) => `${date} の盤面です。`,
  layings: { random: "ランダム", basic: "推測なし", deep: "推測なし（深い推理）" },
  laying: "地雷の配置",
  badBoard: (fewest, most) =>
    `幅と高さは ${fewest}～${most} の整数にし、地雷と安全なマスを 1 つ以上にしてください。`,
  noSuchBoard: "この地雷の数では盤面が見つかりませんでした。数を変えるか、配置をランダムにしてください。",
});
