import type { BirthdayRequest } from "../engine/build/birthday";
import type { SquareName } from "../engine/build/named";
import type { MAX_RANDOM_ORDER } from "../engine/build/randomSquare";
import { type Area, addressOf, cellCount } from "../../../excel/address";
import { isUnbounded } from "../../../excel/bands";
import type { ActionContext } from "../../../excel/actionContext";
import type { Sheet } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import type { Words } from "../../../common/words";
import { written } from "../words/answers";
import { action, sheetAction } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import { freshSeed } from "../../../common/seed";
import type { MagicCode } from "./codes";
import {
  MAX_INSERT_ORDER,
  type MagicSettings,
  PLAIN,
  describeOptions,
  magicPreferences,
  numberingOf,
} from "./preferences";
import { putSquare } from "./putSquare";
import { computeOrRefuse } from "./compute";
import { magicWords } from "../words";

// Importing the value would load the random generator with the ribbon. The type keeps the two equal.
const LARGEST_RANDOM: typeof MAX_RANDOM_ORDER = 100;

export const insertMagicSquare = sheetAction(async (context) => {
  const { sheet, selection, settings } = await readTarget(context);
  const order = orderFor(context.words, selection, settings);
  if (settings.kind === "random" && order > LARGEST_RANDOM) {
    throw new Refusal("too-large", magicWords(context.words).errors.randomTooLarge(order, LARGEST_RANDOM));
  }
  const request = { order, kind: settings.kind, seed: freshSeed(), numbers: numberingOf(settings) };
  const { square, sum, rounded, denominator } = await computeOrRefuse(context, "magic.build", request);
  const area = await putSquare(context, sheet, selection, square, { ...settings, denominator });

  const text = magicWords(context.words).insert;
  const options = describeOptions(context.words, settings);
  const outcome = inserted(context.words, [
    text.done(order, addressOf(area), written(sum, denominator ? "mixed" : "decimal")),
    rounded && !denominator && text.rounded,
    options,
  ]);
  // Options may have been set long ago, so the ribbon opens the pane to name them.
  return { ...outcome, shownOnSheet: !options };
});

export const insertNamedSquare = sheetAction(async (context, name: SquareName) => {
  const { sheet, selection, settings } = await readTarget(context);
  const { square, sum } = await computeOrRefuse(context, "magic.build", { order: 0, kind: name });
  const area = await putSquare(context, sheet, selection, square, settings);
  const { insert, famous } = magicWords(context.words);
  return inserted(context.words, [
    insert.done(square.length, addressOf(area), written(sum, "decimal")),
    famous[name].body,
    extrasOf(context.words, settings),
  ]);
});

const FIRST_FULL_YEAR = 1000;

export const insertBirthdaySquare = (date: BirthdayRequest): Promise<Outcome> =>
  date.year < FIRST_FULL_YEAR ? askForCentury(date) : putBirthdaySquare(date);

const askForCentury = action(async ({ words }, date: BirthdayRequest) => {
  const text = magicWords(words).birthday;
  const { year: typed } = date;
  const likely = typed < 100 ? [2000 + typed, 1900 + typed] : [];
  const offers = [...likely.filter((year) => year <= new Date().getFullYear()), typed].map((year) => ({
    label: text.useYear(year),
    run: () => putBirthdaySquare({ ...date, year }),
  }));
  return { tone: "warning", code: "short-year", message: text.shortYear(typed), offers };
});

const putBirthdaySquare = sheetAction(async (context, date: BirthdayRequest) => {
  const { sheet, selection, settings } = await readTarget(context);
  const { square, sum, repeated, usesZero } = await computeOrRefuse(context, "magic.buildBirthday", date);
  const area = await putSquare(context, sheet, selection, square, settings);

  const text = magicWords(context.words).birthday;
  const inDate = [...new Set(square[0].filter((number, index, top) => top.indexOf(number) < index))];
  return inserted(context.words, [
    text.done(addressOf(area), square[0], sum),
    inDate.length > 0 && text.dateRepeats(inDate),
    repeated.length > 0 && text.repeats(repeated),
    usesZero && text.usesZero,
    extrasOf(context.words, settings),
  ]);
});

export const showSearchOrder = sheetAction(async (context) => {
  const { sheet, selection, settings } = await readTarget(context);
  const numbering = await computeOrRefuse(
    context,
    "magic.numberSearchOrder",
    orderFor(context.words, selection, settings),
  );
  const area = await putSquare(context, sheet, selection, numbering, {});
  return inserted(context.words, [magicWords(context.words).search.orderShown(addressOf(area))]);
});

async function readTarget(
  context: ActionContext,
): Promise<{ sheet: Sheet; selection: Area; settings: MagicSettings }> {
  const { sheet, selection, loaded } = await context.readSelection({ loaded: magicPreferences.query });
  if (isUnbounded(selection))
    throw new Refusal<MagicCode>("unbounded", magicWords(context.words).insert.unbounded);
  magicPreferences.requireAsShown();
  return { sheet, selection, settings: magicPreferences.resolve(context, loaded) };
}

function orderFor(words: Words, selection: Area, settings: MagicSettings): number {
  if (cellCount(selection) === 1) return settings.order;
  const { rows, columns } = selection;
  const text = magicWords(words).insert;
  if (rows !== columns) throw new Refusal("wrong-size", text.notSquare(addressOf(selection), rows, columns));
  if (rows > MAX_INSERT_ORDER) throw new Refusal("too-large", text.tooLarge(rows, MAX_INSERT_ORDER));
  return rows;
}

/** A famous or birthday square has numbers of its own, and takes only the sums and the colours from the options. */
function extrasOf(words: Words, settings: MagicSettings): string | undefined {
  return describeOptions(words, { ...settings, kind: PLAIN.kind, numbering: PLAIN.numbering });
}

function inserted(words: Words, sentences: (string | false | undefined)[]): Outcome {
  return { tone: "success", code: "inserted", message: words.sentences(sentences) };
}
