// What the two languages share.

export type Language = "en" | "ja";

/** How a message names a cell of a puzzle, given its index counted from 0, row by row. */
export type NameCell = (cell: number) => string;

// English and Japanese group digits alike. Making a format is slow, so there is one.
const NUMBERS = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });

const listsOf = (
  locale: string,
  type: Intl.ListFormatType,
): ((items: readonly (string | number)[]) => string) => {
  const format = new Intl.ListFormat(locale, { type });
  return (items) => format.format(items.map(String));
};

/** "1, 2 and 3" */
export const all = listsOf("en-GB", "conjunction");
/** "1, 2 or 3" */
export const any = listsOf("en-GB", "disjunction");

export const number = (value: number): string => NUMBERS.format(value);
