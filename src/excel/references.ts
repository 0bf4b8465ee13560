// The cells that a formula names. It may take something else for a reference, but it misses none in A1 style.
import { type Area, areaOf } from "./address";

export interface Reference {
  /** In lower case; none for the formula's own sheet. */
  readonly sheetName?: string;
  readonly area: Area;
}

const CELL = String.raw`\$?[A-Z]{1,3}\$?\d{1,7}`;
const AREA = String.raw`${CELL}(?::${CELL})?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d{1,7}:\$?\d{1,7}`;
const NAME = String.raw`[\p{L}\p{N}_.]+`;
// Text and other names are matched too, so that nothing is found within them.
const TOKEN = new RegExp(
  String.raw`"[^"]*"|(?:'((?:[^']|'')+)'!|(${NAME}(?::${NAME})?)!)?(${AREA})(?![\p{L}\p{N}_.(!])|${NAME}`,
  "giu",
);

export function referencesIn(formula: string): Reference[] {
  return [...formula.matchAll(TOKEN)].flatMap(([, quoted, bare, address]) =>
    address
      ? { sheetName: (quoted?.replaceAll("''", "'") ?? bare)?.toLowerCase(), area: areaOf(address) }
      : [],
  );
}
