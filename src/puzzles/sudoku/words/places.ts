import { translated } from "../../../common/words/translated";

export const placeWords = /* @__PURE__ */ translated(
  {
    name: "Sudoku",
    summary: "Play with hints that explain, or solve your own.",
    newPuzzle: "New puzzle",
    another: "Another puzzle",
    next: "Next puzzle",
    typeTitle: "Type a puzzle",
    typeHere: "Type its givens into B3:J11 of this sheet, or start from an empty grid.",
    typeElsewhere: "A puzzle of your own gets a sheet of its own, and this game is kept.",
    anySize: "Any size",
    display: "Cell names and marks",
  },
  {
    name: "数独",
    summary: "理由のわかるヒント付き。手持ちの問題も解けます。",
    newPuzzle: "新しい問題",
    another: "別の問題",
    next: "次の問題",
    typeTitle: "問題を入力する",
    typeHere: "このシートの B3:J11 に数字を入力するか、空のシートから始めてください。",
    typeElsewhere: "手持ちの問題は別のシートに入力します。今のゲームはそのまま残ります。",
    anySize: "すべてのサイズ",
    display: "マスの呼び方と印",
  },
);
