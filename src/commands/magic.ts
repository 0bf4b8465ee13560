import { checkMagicSquare } from "../actions/magic/check";
import { completeMagicSquare } from "../actions/magic/complete";
import { insertMagicSquare } from "../actions/magic/insert";
import { showSection } from "../actions/sections";
import type { Commands } from "./command";
import type { MAGIC_IDS } from "./puzzles";

export const magicCommands: Commands<(typeof MAGIC_IDS)[number]> = {
  actions: {
    insertMagicSquare,
    checkMagicSquare,
    completeMagicSquare,
    printMagicWorksheets: () => showSection("worksheets"),
  },
};
