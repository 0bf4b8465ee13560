// The build writes these beside the manifest, which names them.
import { shortcutsMetadata } from "./commands/shortcuts";
import { functionsMetadata } from "./functions/metadata";
import { PUZZLES } from "./puzzles";

export const OFFICE_FILES = {
  "functions.json": functionsMetadata(PUZZLES, "en"),
  "functions.ja.json": functionsMetadata(PUZZLES, "ja"),
  "shortcuts.json": shortcutsMetadata(PUZZLES),
};
