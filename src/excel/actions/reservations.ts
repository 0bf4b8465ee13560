// Sheets that a puzzle keeps for itself. No other action places anything there.
import { type Sheet, hasProperty } from "../queries";
import { Refusal } from "../refusal";
import type { Words } from "../../common/words";
import type { Translations } from "../../common/words/translated";

interface Reservation {
  readonly sheetKey?: string;
  readonly reservedMessage?: Translations;
}

let reservations: readonly Reservation[] = [];

/** The entrance hands down its puzzles. Those with both fields reserve their sheets. */
export function reserveSheets(puzzles: readonly Reservation[]): void {
  reservations = puzzles;
}

export function reservationOf(words: Words, sheet: Sheet): Refusal | undefined {
  for (const { sheetKey, reservedMessage } of reservations) {
    if (sheetKey && reservedMessage && hasProperty(sheet, sheetKey))
      return new Refusal("reserved-sheet", reservedMessage[words.language]);
  }
  return undefined;
}
