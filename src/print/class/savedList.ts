// The class list as it was last typed, kept on this device so that next week's pack, and the marking, have it.
import * as v from "valibot";
import { deviceStore } from "../../common/device/deviceStore";
import { PuzzleError } from "../../common/errors";
import { pupilsInText } from "./list";
import type { Pupil } from "./settings";

export const savedList = deviceStore({
  key: "cellPuzzles.classList",
  schema: v.object({ text: v.string() }),
  empty: { text: "" },
});

export function readList(text: string): { pupils: Pupil[]; error?: PuzzleError } {
  try {
    return { pupils: pupilsInText(text) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { pupils: [], error };
  }
}
