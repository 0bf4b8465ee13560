// Fractions that Excel has turned into dates.
import { addressOf, listAddresses } from "../../../excel/address";
import { type DateCell, dateOf, isDayFirst, valuesWithDates } from "../../../excel/dates";
import { codesIn } from "../../../excel/legible";
import { place } from "../../../excel/place";
import { type CellValue, contentsOf, each } from "../../../excel/queries";
import type { ActionContext } from "../../../excel/actionContext";
import { answerWords } from "../words/answers";
import { formatShowing } from "../sheet/numberFormat";
import { sheetAction } from "../../../excel/actions/action";
import type { Offer, Outcome } from "../../../excel/actions/outcome";
import type { Named } from "./selection";

interface Mishap {
  readonly date: DateCell;
  readonly fraction: readonly [numerator: number, denominator: number];
}

// As many as fit in a message that the person can check.
const MOST_TURNED_BACK = 50;

/** Excel gives two typed numbers a format of two parts: a day and a month, or failing that a month and a year. */
function typedAs({ serial, format }: DateCell, dayFirst: boolean): Mishap["fraction"] | undefined {
  const [hasDay, hasYear, hasTime] = [/d/i, /y/i, /[hs]/i].map((part) => part.test(codesIn(format)));
  if (!Number.isInteger(serial) || hasTime || hasDay === hasYear) return undefined;
  const date = dateOf(serial);
  const [day, month, year] = [date.getUTCDate(), date.getUTCMonth() + 1, date.getUTCFullYear()];
  // A day and a month get the year in which they are typed. An earlier one was typed under a left-over format.
  if (hasYear || year < 2000) return day === 1 && year % 100 > 0 ? [month, year % 100] : undefined;
  return dayFirst ? [day, month] : [month, day];
}

/** Names the dates. If all of them can have been typed as fractions, it offers to turn them back and go on. */
export async function pointAtDates(
  context: ActionContext,
  named: Named,
  dates: DateCell[],
  again: Offer,
): Promise<Outcome<never>> {
  const { words } = context;
  const text = answerWords(words).dates;
  // One by one, since a large square is read without the texts that tell its date system.
  const { dayFirst, closer } = await context.read(named.sheet, {
    dayFirst: isDayFirst,
    closer: each(dates.slice(0, MOST_TURNED_BACK).map(({ area }) => valuesWithDates(area))),
  });
  const known = closer.flatMap((cell) => cell.dates);
  const [first = dates[0]] = known;
  const mishaps = known.flatMap((date): Mishap[] => {
    const fraction = typedAs(date, dayFirst);
    return fraction ? [{ date, fraction }] : [];
  });
  const areFractions = mishaps.length === dates.length;
  const readings = mishaps.map(({ date, fraction }) => `${addressOf(date.area)} = ${fraction.join("/")}`);
  const message = words.sentences([
    words.excel.dateFound(addressOf(first.area), first.text),
    dates.length > 1 && text.also(listAddresses(dates.slice(1).map(({ area }) => area))),
    text.typing,
    areFractions ? text.meant(readings.join(", ")) : text.ifNumber,
  ]);
  const mend = async (): Promise<Outcome<unknown>> => {
    const turned = await turnBack(named, mishaps);
    return turned.code === "turned-back" ? again.run() : turned;
  };
  const offers = areFractions ? [{ label: text.turnBack, run: mend }, again] : [again];
  return { tone: "warning", code: "date", message, offers };
}

const turnBack = sheetAction(async (context, named: Named, mishaps: Mishap[]) => {
  const { sheet, found } = await context.read(named.sheet, {
    found: each(mishaps.map(({ date }) => contentsOf(date.area))),
  });
  // A cell that has changed since it was named is left as it is.
  const blocks = mishaps
    .filter(({ date }, index) => found[index].entries[0][0] === date.value)
    .map(({ date, fraction: [numerator, denominator] }) => ({
      area: date.area,
      rows: [[numerator / denominator]],
      formatFor: () => formatShowing(numerator / denominator, "fraction") ?? "General",
      isOurs: ([[entry]]: CellValue[][]) => entry === date.value,
      mayStartMerge: true,
    }));
  await place(context, sheet, blocks);
  return { tone: "success", code: "turned-back", message: "" };
});
