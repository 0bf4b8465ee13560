import type { FunctionSpec, ParameterSpec } from "../../../excel/functions/spec";

const SUM: ParameterSpec = {
  name: "sum",
  description: { en: "What every line must make.", ja: "どの並びにも求める和です。" },
  optional: true,
};

const NUMBERS: ParameterSpec = {
  name: "numbers",
  description: {
    en: 'All the numbers of the finished square: a range, or text such as "0 to 8".',
    ja: "完成した方陣に入るすべての数です。範囲か、「0～8」のような文字列で指定します。",
  },
  dimensionality: "matrix",
  optional: true,
};

export const magicFunctions: readonly FunctionSpec[] = [
  {
    name: "MAGIC",
    description: { en: "Gives a magic square.", ja: "魔方陣を返します。" },
    parameters: [
      {
        name: "order",
        description: {
          en: "The number of rows and columns: 1, or 3 to 200.",
          ja: "行と列の数です（1、または 3～200）。",
        },
      },
      {
        name: "start",
        description: { en: "The first number. The default is 1.", ja: "最初の数です。省略すると 1 です。" },
        optional: true,
      },
      {
        name: "step",
        description: {
          en: "The difference between one number and the next. The default is 1.",
          ja: "数の増え方です。省略すると 1 です。",
        },
        optional: true,
      },
    ],
    result: { type: "number", dimensionality: "matrix" },
    example: { rest: "4", rows: 4 },
    load: async () => (await import("./square")).square,
  },
  {
    name: "MAGIC.CHECK",
    description: {
      en: "Tells whether a range is a magic square, and its kinds.",
      ja: "範囲が魔方陣かどうかと、その種類を返します。",
    },
    parameters: [
      {
        name: "range",
        description: { en: "A square range of numbers.", ja: "数値の入った正方形の範囲です。" },
        dimensionality: "matrix",
      },
      SUM,
      NUMBERS,
    ],
    result: { type: "any", dimensionality: "matrix" },
    requiresParameterAddresses: true,
    example: { cells: ["8 1 6", "3 5 7", "4 9 2"] },
    load: async () => (await import("./exercise")).check,
  },
  {
    name: "MAGIC.COMPLETE",
    description: {
      en: "Gives a magic square with the blanks of a range filled.",
      ja: "範囲の空欄を埋めた魔方陣を返します。",
    },
    parameters: [
      {
        name: "range",
        description: {
          en: "A square range of numbers and blanks.",
          ja: "数値と空欄のある正方形の範囲です。",
        },
        dimensionality: "matrix",
      },
      SUM,
      NUMBERS,
    ],
    result: { type: "any", dimensionality: "matrix" },
    requiresParameterAddresses: true,
    example: { cells: ["8 1 .", ". 5 .", ". . ."] },
    load: async () => (await import("./exercise")).completion,
  },
];
