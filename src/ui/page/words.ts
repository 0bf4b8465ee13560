// What every page of the site says. It is kept out of `Words`, which the add-in loads before its first command.
import { translated } from "../../common/words/translated";

export const commonPageWords = /* @__PURE__ */ translated(
  {
    home: "Cell Puzzles",
    newGame: "New game",
    nextTitle: "Play another",
    streak: (days: number): string => `${days}-day streak`,
    failed: "That did not work. Check the connection, and try again.",
    notKept: {
      unavailable: "This browser does not let the game be saved, so it lasts only until the page closes.",
      unreadable:
        "The game saved in this browser cannot be read, and has been left as it is. This one is not saved.",
    },
  },
  {
    home: "セルパズル",
    newGame: "新しいゲーム",
    nextTitle: "ほかのゲーム",
    streak: (days) => `${days} 日連続`,
    failed: "うまくいきませんでした。接続を確認して、もう一度お試しください。",
    notKept: {
      unavailable: "このブラウザーにはゲームを保存できないため、ページを閉じると消えます。",
      unreadable:
        "このブラウザーに保存されたゲームを読み取れないため、そのまま残しています。今のゲームは保存されません。",
    },
  },
);
