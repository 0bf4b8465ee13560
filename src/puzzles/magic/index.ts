import { type PuzzleModule, lazyCommands } from "../module";
import { magicFunctions } from "./functions";
import { SQUARES_KEY } from "./sheet/key";

const loadCommands = (): Promise<typeof import("./commands")> => import("./commands");

export const magic: PuzzleModule = {
  id: "magic",
  name: { en: "Magic", ja: "魔方陣" },
  commands: lazyCommands(loadCommands, {
    insertMagicSquare: { label: { en: "Insert", ja: "挿入" } },
    checkMagicSquare: { label: { en: "Check", ja: "判定" } },
    completeMagicSquare: { label: { en: "Complete", ja: "空欄を埋める" } },
    printMagicWorksheets: {},
  }),
  functions: magicFunctions,
  sheetKey: SQUARES_KEY,
  // So that the first command need not wait for its code.
  start: loadCommands,
  load: async () => (await import(/* webpackChunkName: "pane" */ "./pane")).magicPane,
};
