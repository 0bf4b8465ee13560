import type { FunctionSpec, ParameterSpec } from "../../../excel/functions/spec";

const PUZZLE: ParameterSpec = {
  name: "puzzle",
  description: {
    en: "A square range from 4×4 to 16×16, or a puzzle of any kind as text.",
    ja: "4×4～16×16 の範囲、またはテキストにした問題です。",
  },
  dimensionality: "matrix",
};

const PUZZLES: ParameterSpec = {
  ...PUZZLE,
  description: {
    en: "A square range from 4×4 to 16×16, a puzzle of any kind as text, or a column of such texts.",
    ja: "4×4～16×16 の範囲、テキストにした問題、またはそのテキストを並べた列です。",
  },
};

const GRID = [". . 3 4", "3 . . 2", ". . . .", "4 . . 3"];
const COLUMN = ["..343..2....4..3", "1..4.4..2..1...3", "12.............."];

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
      en: "Solves a sudoku: a range for a range, or a line of text for each text.",
      ja: "数独を解きます。範囲には範囲を、テキストには 1 行のテキストを返します。",
    },
    parameters: [PUZZLES, SHAPE],
    result: { type: "any", dimensionality: "matrix" },
    example: { cells: GRID },
    load: async () => (await import("./answers")).solution,
  },
  {
    name: "SUDOKU.COUNT",
    description: {
      en: "Counts the solutions of a sudoku, up to a limit.",
      ja: "数独の解の個数を、上限まで数えます。",
    },
    parameters: [
      PUZZLES,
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
    result: { type: "any", dimensionality: "matrix" },
    example: { cells: COLUMN },
    load: async () => (await import("./answers")).count,
  },
  {
    name: "SUDOKU.RATE",
    description: {
      en: "Gives a sudoku's rating on the Sudoku Explainer scale, and its level.",
      ja: "数独の難易度（Sudoku Explainer の尺度）とレベルを返します。",
    },
    parameters: [PUZZLES, SHAPE],
    result: { type: "any", dimensionality: "matrix" },
    example: { cells: GRID },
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
    example: { cells: GRID },
    load: async () => (await import("./answers")).hint,
  },
  {
    name: "SUDOKU.CANDIDATES",
    description: {
      en: "Gives the digits that each cell of a sudoku can still hold, as text such as 138.",
      ja: "数独の各マスに入りうる数字を、138 のようなテキストで返します。",
    },
    parameters: [PUZZLE, SHAPE],
    result: { type: "any", dimensionality: "matrix" },
    example: { cells: GRID },
    load: async () => (await import("./answers")).candidates,
  },
  {
    name: "SUDOKU.STEPS",
    description: {
      en: "Gives a row for each step of a sudoku: technique, rating, result and reason.",
      ja: "数独の手順を 1 手 1 行で返します（解法、難易度、結果、理由）。",
    },
    parameters: [PUZZLE, SHAPE],
    result: { type: "any", dimensionality: "matrix" },
    example: { cells: GRID, rows: 10 },
    load: async () => (await import("./answers")).steps,
  },
  {
    name: "SUDOKU.CAGE",
    description: {
      en: "Gives a row for each set of different digits that makes a cage's sum.",
      ja: "ケージの合計になる、異なる数字の組み合わせを 1 行ずつ返します。",
    },
    parameters: [
      { name: "sum", description: { en: "What the cage adds up to.", ja: "ケージの合計です。" } },
      { name: "cells", description: { en: "How many cells it has.", ja: "ケージのマスの数です。" } },
      {
        name: "digits",
        description: {
          en: 'The largest digit, 9 unless given, or the digits that may be used: a range, or text such as "1358".',
          ja: '最大の数字（省略すると 9）、または使える数字です。範囲か "1358" のようなテキストで指定します。',
        },
        dimensionality: "matrix",
        optional: true,
      },
    ],
    result: { type: "any", dimensionality: "matrix" },
    example: { rest: "8, 3", rows: 2 },
    load: async () => (await import("./cage")).cage,
  },
];
