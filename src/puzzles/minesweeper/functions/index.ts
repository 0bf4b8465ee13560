import type { FunctionSpec } from "../../../excel/functions/spec";

export const minesweeperFunctions: readonly FunctionSpec[] = [
  {
    name: "MINES.ODDS",
    description: { en: "Gives the chance of a mine in each cell.", ja: "各マスに地雷がある確率を返します。" },
    parameters: [
      {
        name: "range",
        description: {
          en: "The board: # for a covered cell, and 0 to 8 or nothing for an open one.",
          ja: "盤面です。閉じたマスは #、開いたマスは 0～8 または空欄にします。",
        },
        dimensionality: "matrix",
      },
      {
        name: "mines",
        description: { en: "How many mines the board has in all.", ja: "盤面全体の地雷の数です。" },
      },
    ],
    result: { type: "any", dimensionality: "matrix" },
    example: { cells: ["1 # # #", "2 # # #", "# # # #"], rest: ", 3" },
    load: async () => (await import("./odds")).odds,
  },
];
