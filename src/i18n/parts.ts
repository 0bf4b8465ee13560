// What the two languages share.

export type Language = "en" | "ja";

/** How a message names a cell of a puzzle, given its index counted from 0, row by row. */
export type NameCell = (cell: number) => string;

// English and Japanese group digits alike. Making a format is slow, so there is one.
const NUMBERS = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });

export const number = (value: number): string => NUMBERS.format(value);
