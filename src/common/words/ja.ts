import type { en } from "./en";
import { excel } from "./ja/excel";
import { functions } from "./ja/functions";
import { help } from "./ja/help";
import { links } from "./ja/links";
import { pane } from "./ja/pane";

export const ja: typeof en = {
  language: "ja",
  sentences: (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(""),
  position: (row, column) => `${row} 行 ${column} 列`,
  excel,
  pane,
  help,
  links,
  functions,
};
