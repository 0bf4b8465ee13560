// What only the site says. It is kept out of `Words`, which the add-in loads before its first command.
import type { Language } from "../../common/words";

const en = {
  home: "Cell Puzzles",
  pages: { sudoku: "Sudoku", minesweeper: "Minesweeper", lesson: "Watch a search", print: "Print" },
  otherLanguage: { tag: "ja", name: "日本語" },
  newGame: "New game",
  solvedBefore: (date: string, time: string): string => `You solved this puzzle on ${date}, in ${time}.`,
  playedBefore: "You have played this board before. Only the first try counts for a time.",
  boardFor: (date: string): string => `The board for ${date}.`,
  working: "Working…",
  cancel: "Cancel",
  failed: "That did not work. Check the connection, and try again.",
  notKept: {
    unavailable: "This browser does not let the game be saved, so it lasts only until the page closes.",
    unreadable:
      "The game saved in this browser cannot be read, and has been left as it is. This one is not saved.",
  },
  layings: { random: "At random", basic: "No guessing", deep: "No guessing, deep logic" },
  laying: "Mines are laid",
  badBoard: (fewest: number, most: number): string =>
    `The width and height must be whole numbers from ${fewest} to ${most}, with at least one mine and one safe cell.`,
  noSuchBoard: "No such board was found with these mines. Change their number, or lay them at random.",
  newBest: "That is your best time.",
  notUnique: "This puzzle does not have exactly one solution, so it was not opened.",
};

const ja: typeof en = {
  home: "セルパズル",
  pages: { sudoku: "数独", minesweeper: "マインスイーパ", lesson: "探索を見る", print: "印刷" },
  otherLanguage: { tag: "en", name: "English" },
  newGame: "新しいゲーム",
  solvedBefore: (date, time) => `この問題は ${date} に完成しています。時間は ${time} でした。`,
  playedBefore: "この盤面はプレイ済みです。タイムが記録されるのは最初の挑戦だけです。",
  boardFor: (date) => `${date} の盤面です。`,
  working: "計算しています…",
  cancel: "キャンセル",
  failed: "うまくいきませんでした。接続を確認して、もう一度お試しください。",
  notKept: {
    unavailable: "このブラウザーにはゲームを保存できないため、ページを閉じると消えます。",
    unreadable:
      "このブラウザーに保存されたゲームを読み取れないため、そのまま残しています。今のゲームは保存されません。",
  },
  layings: { random: "ランダム", basic: "推測なし", deep: "推測なし（深い推理）" },
  laying: "地雷の配置",
  badBoard: (fewest, most) =>
    `幅と高さは ${fewest}～${most} の整数にし、地雷と安全なマスを 1 つ以上にしてください。`,
  noSuchBoard: "この地雷の数では盤面が見つかりませんでした。数を変えるか、配置をランダムにしてください。",
  newBest: "ベストタイムです。",
  notUnique: "この問題は解が 1 つに決まらないため、開きませんでした。",
};

export type SiteWords = typeof en;
export const SITE_WORDS: Record<Language, SiteWords> = { en, ja };
