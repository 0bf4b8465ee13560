import type { FunctionSpec, ParameterSpec } from "../../../excel/functions/spec";

const PUZZLE: ParameterSpec = {
  name: "puzzle",
  description: {
    en: "A square range from 4×4 to 16×16, or a puzzle of any kind as text.",
    ja: "4×4～16×16 の範囲、またはテキストにした問題です。",
  },
  dimensionality: "matrix",
};

const SHAPE: ParameterSpec = {
  name: "shape",
  description: {
    en: 'For a range: "diagonal", a range that names each cell\'s region, or A1 of a sudoku sheet for all its rules.',
    ja: '範囲の場合のルールです。"diagonal"、各マスの領域名を入れた範囲、または数独シートの A1 を指定します。',
  },
  dimensionality: "matrix",
  optional: true,
};

export const sudokuFunctions: readonly FunctionSpec[] = [
  {
    name: "SUDOKU",
    description: {
      en: "Solves a sudoku: a range for a range, or one line of text for text.",
      ja: "数独を解きます。範囲には範囲を、テキストには 1 行のテキストを返します。",
    },
    parameters: [PUZZLE, SHAPE],
    result: { type: "any", dimensionality: "matrix" },
    load: async () => (await import("./answers")).solution,
  },
  {
    name: "SUDOKU.COUNT",
    description: {
      en: "Counts the solutions of a sudoku, up to a limit.",
      ja: "数独の解の個数を、上限まで数えます。",
    },
    parameters: [
      PUZZLE,
      {
        name: "limit",
        description: {
          en: "Where to stop counting, up to 1,000,000. The default is 1,000.",
          ja: "数える上限です（最大 1,000,000）。省略すると 1,000 です。",
        },
        optional: true,
      },
      SHAPE,
    ],
    result: { type: "number" },
    load: async () => (await import("./answers")).count,
  },
  {
    name: "SUDOKU.RATE",
    description: {
      en: "Gives a sudoku's rating on the Sudoku Explainer scale, and its level.",
      ja: "数独の難易度（Sudoku Explainer の尺度）とレベルを返します。",
    },
    parameters: [PUZZLE, SHAPE],
    result: { type: "any", dimensionality: "matrix" },
    load: async () => (await import("./answers")).rating,
  },
  {
    name: "SUDOKU.HINT",
    description: {
      en: "Gives the next step of a sudoku, as a sentence.",
      ja: "数独の次の一手を文で返します。",
    },
    parameters: [PUZZLE, SHAPE],
    result: { type: "string" },
    load: async () => (await import("./answers")).hint,
  },
];
