import type { BirthdayRequest } from "../engine/build/birthday";
import type { SquareName } from "../engine/build/named";
import type { MAX_RANDOM_ORDER } from "../engine/build/randomSquare";
import { type Area, addressOf, cellCount } from "../../../excel/address";
import { isUnbounded } from "../../../excel/bands";
import type { Visit } from "../../../excel/visit";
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

export const insertMagicSquare = sheetAction(async (visit) => {
  const { sheet, selection, settings } = await readTarget(visit);
  const order = orderFor(visit.words, selection, settings);
  if (settings.kind === "random" && order > LARGEST_RANDOM) {
    throw new Refusal("too-large", magicWords(visit.words).errors.randomTooLarge(order, LARGEST_RANDOM));
  }
  const request = { order, kind: settings.kind, seed: freshSeed(), numbers: numberingOf(settings) };
  const { square, sum, rounded, denominator } = await computeOrRefuse(visit, "buildMagicSquare", request);
  const area = await putSquare(visit, sheet, selection, square, { ...settings, denominator });

  const text = magicWords(visit.words).insert;
  const options = describeOptions(visit.words, settings);
  const outcome = inserted(visit.words, [
    text.done(order, addressOf(area), written(sum, denominator ? "mixed" : "decimal")),
    rounded && !denominator && text.rounded,
    options,
  ]);
  // Options may have been set long ago, so the ribbon opens the pane to name them.
  return { ...outcome, shownOnSheet: !options };
});

export const insertNamedSquare = sheetAction(async (visit, name: SquareName) => {
  const { sheet, selection, settings } = await readTarget(visit);
  const { square, sum } = await computeOrRefuse(visit, "buildMagicSquare", { order: 0, kind: name });
  const area = await putSquare(visit, sheet, selection, square, settings);
  const { insert, famous } = magicWords(visit.words);
  return inserted(visit.words, [
    insert.done(square.length, addressOf(area), written(sum, "decimal")),
    famous[name].story,
    trimmingsOf(visit.words, settings),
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

const putBirthdaySquare = sheetAction(async (visit, date: BirthdayRequest) => {
  const { sheet, selection, settings } = await readTarget(visit);
  const { square, sum, repeated, usesZero } = await computeOrRefuse(visit, "buildBirthdaySquare", date);
  const area = await putSquare(visit, sheet, selection, square, settings);

  const text = magicWords(visit.words).birthday;
  const inDate = [...new Set(square[0].filter((number, index, top) => top.indexOf(number) < index))];
  return inserted(visit.words, [
    text.done(addressOf(area), square[0], sum),
    inDate.length > 0 && text.dateRepeats(inDate),
    repeated.length > 0 && text.repeats(repeated),
    usesZero && text.usesZero,
    trimmingsOf(visit.words, settings),
  ]);
});

export const showSearchOrder = sheetAction(async (visit) => {
  const { sheet, selection, settings } = await readTarget(visit);
  const numbering = await computeOrRefuse(
    visit,
    "numberSearchOrder",
    orderFor(visit.words, selection, settings),
  );
  const area = await putSquare(visit, sheet, selection, numbering, {});
  return inserted(visit.words, [magicWords(visit.words).search.orderShown(addressOf(area))]);
});

async function readTarget(visit: Visit): Promise<{ sheet: Sheet; selection: Area; settings: MagicSettings }> {
  const { sheet, selection, loaded } = await visit.readSelection({ loaded: magicPreferences.query });
  if (isUnbounded(selection)) throw new Refusal<MagicCode>("unbounded", magicWords(visit.words).insert.unbounded);
  magicPreferences.requireAsShown();
  return { sheet, selection, settings: magicPreferences.resolve(visit, loaded) };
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
function trimmingsOf(words: Words, settings: MagicSettings): string | undefined {
  return describeOptions(words, { ...settings, kind: PLAIN.kind, numbering: PLAIN.numbering });
}

function inserted(words: Words, sentences: (string | false | undefined)[]): Outcome {
  return { tone: "success", code: "inserted", message: words.sentences(sentences) };
}
