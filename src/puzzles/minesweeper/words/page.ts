// What only minesweeper.html says.
import { translated } from "../../../common/words/translated";

const en = {
  title: "Minesweeper",
  playedBefore: "You have played this board before. Only the first try counts for a time.",
  nextGame: "Next game",
  back: "Back to the game",
  everyDay: "Every day",
  howTo: {
    mouse:
      "Open every cell that has no mine. A number counts the mines around it. A right click plants a flag.",
    touch:
      "Open every cell that has no mine. A number counts the mines around it. A long press plants a flag.",
  },
  controls: "Controls",
  keys: {
    Space: "Open a cell, as a click does",
    F: "Plant or remove a flag, as a right click or a long press does",
    "Double click": "Open around a number that has all its flags. Both buttons, or Space, do so too",
    Arrows: "Move",
    F2: "Start again",
    "R C N S": "Have a screen reader read the row, the column, the neighbours, or how the game stands",
  } as Record<string, string>,
  layings: { random: "At random", basic: "No guessing", deep: "No guessing, deep logic" },
  laying: "Mines are laid",
  badBoard: (fewest: number, most: number): string =>
    `The width and height must be whole numbers from ${fewest} to ${most}, with at least one mine and one safe cell.`,
  noSuchBoard: "No such board was found with these mines. Change their number, or lay them at random.",
};

export const pageWords = /* @__PURE__ */ translated(en, {
  title: "マインスイーパ",
  playedBefore: "この盤面はプレイ済みです。タイムが記録されるのは最初の挑戦だけです。",
  nextGame: "次のゲームへ",
  back: "ゲームに戻る",
  everyDay: "毎日の盤面",
  howTo: {
    mouse: "地雷のないマスをすべて開きます。数字は周りの地雷の数です。右クリックで旗を立てます。",
    touch: "地雷のないマスをすべて開きます。数字は周りの地雷の数です。長押しで旗を立てます。",
  },
  controls: "操作方法",
  keys: {
    Space: "マスを開く（クリックでも）",
    F: "旗を立てる・外す（右クリックや長押しでも）",
    ダブルクリック: "旗がそろった数字の周りを開く（両ボタンや Space でも）",
    矢印キー: "移動",
    F2: "新しいゲーム",
    "R C N S": "行、列、周りのマス、状況を読み上げる（スクリーン リーダー用）",
  },
  layings: { random: "ランダム", basic: "推測なし", deep: "推測なし（深い推理）" },
  laying: "地雷の配置",
  badBoard: (fewest, most) =>
    `幅と高さは ${fewest}～${most} の整数にし、地雷と安全なマスを 1 つ以上にしてください。`,
  noSuchBoard: "この地雷の数では盤面が見つかりませんでした。数を変えるか、配置をランダムにしてください。",
});
