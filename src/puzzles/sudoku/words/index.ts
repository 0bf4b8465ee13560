import { translated } from "../../../common/words/translated";
import { sudoku as enSudoku } from "./en/sudoku";
import { sudokuKinds as enKinds } from "./en/kinds";
import { sudokuShapes as enShapes } from "./en/shapes";
import { sudokuPlay as enPlay } from "./en/play";
import { sudokuSteps as enSteps } from "./en/steps";
import { sudoku as jaSudoku } from "./ja/sudoku";
import { sudokuKinds as jaKinds } from "./ja/kinds";
import { sudokuShapes as jaShapes } from "./ja/shapes";
import { sudokuPlay as jaPlay } from "./ja/play";
import { sudokuSteps as jaSteps } from "./ja/steps";

export const sudokuWords = /* @__PURE__ */ translated(enSudoku, jaSudoku);
export const kindWords = /* @__PURE__ */ translated(enKinds, jaKinds);
export const shapeWords = /* @__PURE__ */ translated(enShapes, jaShapes);
export const playWords = /* @__PURE__ */ translated(enPlay, jaPlay);
export const stepWords = /* @__PURE__ */ translated(enSteps, jaSteps);
