import { translated } from "../../common/words/translated";

export const syncWords = translated(
  {
    keepsChanging:
      "The game’s sheet keeps changing, so the move was not made. Is someone else playing on it?",
    moveKept: "Your move is kept. Click the board to have it drawn.",
    behind: (why: string): string => `The sheet is behind the board, but no move is lost. ${why}`,
    boardChanged: "The sheet no longer shows this game’s board, so it is left alone.",
    storedGame: "this sheet’s game",
    noWindow: "The larger window did not open: another may be open, or this Excel does not allow it.",
  },
  {
    keepsChanging:
      "ゲームのシートが変更され続けているため、この手は反映されませんでした。ほかの人がプレイしていないか確認してください。",
    moveKept: "この手は保持されています。盤面をクリックすると表示されます。",
    behind: (why) => `シートへの反映が遅れていますが、入力は失われません。${why}`,
    boardChanged: "シートにこのゲームの盤面が見当たらないため、シートは変更していません。",
    storedGame: "このシートのゲーム",
    noWindow:
      "大きなウィンドウを開けませんでした。別のウィンドウが開いているか、この Excel では許可されていません。",
  },
);
