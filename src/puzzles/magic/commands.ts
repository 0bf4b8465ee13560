import { checkMagicSquare } from "./actions/check";
import { completeMagicSquare } from "./actions/complete";
import { insertMagicSquare } from "./actions/insert";
import { openPlace } from "../../excel/actions/places";

export const commands = {
  insertMagicSquare,
  checkMagicSquare,
  completeMagicSquare,
  printMagicWorksheets: () => openPlace("print"),
};
