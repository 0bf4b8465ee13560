import { checkMagicSquare } from "./actions/check";
import { completeMagicSquare } from "./actions/complete";
import { insertMagicSquare } from "./actions/insert";
import { showSection } from "../../excel/actions/sections";

export const commands = {
  insertMagicSquare,
  checkMagicSquare,
  completeMagicSquare,
  printMagicWorksheets: () => showSection("worksheets"),
};
