import { type Sheet, hasProperty } from "../../../excel/queries";
import { GAME_KEY } from "../sheet/key";

export const holdsGame = (sheet: Sheet): boolean => hasProperty(sheet, GAME_KEY);
