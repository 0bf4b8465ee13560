import { excel } from "./en/excel";
import { functions } from "./en/functions";
import { help } from "./en/help";
import { links } from "./en/links";
import { pane } from "./en/pane";
import type { Language } from "./parts";

export const en = {
  language: "en" as Language,
  /** Joins sentences, leaving out those that do not apply. */
  sentences: (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(" "),
  /** Names a cell that has no address, such as one in pasted text. */
  position: (row: number, column: number): string => `Row ${row} Column ${column}`,
  excel,
  pane,
  help,
  links,
  functions,
};
