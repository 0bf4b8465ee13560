import { insertMagicSquare } from "../actions/magic/insert";
import type { Commands } from "./command";

export const magicCommands: Commands = {
  actions: {
    insertMagicSquare,
    // These two bring the fractions, which are too large for the script that Excel waits for.
    checkMagicSquare: async () => (await import("../actions/magic/check")).checkMagicSquare(),
    completeMagicSquare: async () => (await import("../actions/magic/complete")).completeMagicSquare(),
  },
};
