import { checkMagicSquare } from "./actions/check";
import { completeMagicSquare } from "./actions/complete";
import { insertMagicSquare } from "./actions/insert";
import { showSection } from "../../excel/actions/sections";
import type { Commands } from "../../commands/command";
import type { MAGIC_IDS } from "../../commands/puzzles";

export const magicCommands: Commands<(typeof MAGIC_IDS)[number]> = {
  actions: {
    insertMagicSquare,
    checkMagicSquare,
    completeMagicSquare,
    printMagicWorksheets: () => showSection("worksheets"),
  },
};
