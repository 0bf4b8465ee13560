import { translated } from "../../../common/words/translated";
import { minesweeper as enMinesweeper } from "./en/minesweeper";
import { minesweeperBoard as enBoard } from "./en/board";
import { minesweeperSteps as enSteps } from "./en/steps";
import { minesweeper as jaMinesweeper } from "./ja/minesweeper";
import { minesweeperBoard as jaBoard } from "./ja/board";
import { minesweeperSteps as jaSteps } from "./ja/steps";

export const minesweeperWords = /* @__PURE__ */ translated(enMinesweeper, jaMinesweeper);
export const boardWords = /* @__PURE__ */ translated(enBoard, jaBoard);
export const stepWords = /* @__PURE__ */ translated(enSteps, jaSteps);
