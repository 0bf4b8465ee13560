// Reading the exercise that Check or Complete is about: its cells, its sum and numbers, and the form of its givens.
import type { Conditions } from "../engine/exercise";
import { PuzzleError } from "../../../common/errors";
import { formOf } from "../../../common/fractions";
import { readConditions } from "../engine/typedConditions";
import { type Area, cellOf } from "../../../excel/address";
import { readInBands } from "../../../excel/bands";
import { type DatedValues, isDateFormat, valuesWithDates } from "../../../excel/dates";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import type { DescribedExercise } from "../words/answers";
import { describeMagicError } from "../words/errors";
import { formOfFormats, isOverOne } from "../sheet/numberFormat";
import { type TypedConditions, typedConditions } from "./conditions";
import { type Named, addressesIn } from "./selection";

export interface ExerciseOnSheet extends DatedValues {
  readonly typed: TypedConditions;
  readonly conditions: Conditions;
  /** Givens that a left-over format shows as something else, as it does 8 as 8-Jan or 8/1. */
  readonly disguised: Area[];
  readonly telling: DescribedExercise;
}

// The form of a larger square is told from this many of its cells.
const MOST_LOOKED_AT = 10_000;

/** With progress and cancel. */
export async function readExercise(context: ActionContext, { sheet, area }: Named): Promise<ExerciseOnSheet> {
  const typed = typedConditions.get();
  let conditions: Conditions;
  try {
    conditions = readConditions(typed);
  } catch (error) {
    throw error instanceof PuzzleError
      ? new Refusal(error.code, describeMagicError(context.words, error))
      : error;
  }

  const bands: DatedValues[] = [];
  for await (const { band, result } of readInBands(context, sheet, area, valuesWithDates)) {
    bands.push(result);
    const rows = band.row + band.rows - area.row;
    if (rows < area.rows) context.task.progress(rows, area.rows);
  }
  const values = bands.flatMap((band) => band.values);
  const formats = bands.flatMap((band) => band.formats);
  const lookedAt = Math.ceil(MOST_LOOKED_AT / area.columns);
  const givens = values.slice(0, lookedAt).flat();
  const theirFormats = formats.slice(0, lookedAt).flat();
  const isDisguised = (cell: number): boolean => {
    const [given, format] = [givens[cell], theirFormats[cell]];
    return typeof given === "number" && (isDateFormat(format) || isOverOne(given, format));
  };
  const formatsOfNumbers = theirFormats.filter(
    (_, cell) => typeof givens[cell] === "number" && !isDisguised(cell),
  );
  const form =
    formOfFormats([...new Set(formatsOfNumbers)]) ??
    formOf([...givens, typed.sum, ...typed.numbers.split(",")]);
  return {
    values,
    formats,
    dates: bands.flatMap((band) => band.dates),
    typed,
    conditions,
    disguised: [...givens.keys()].filter(isDisguised).map((cell) => cellOf(area, cell)),
    telling: { ...conditions, order: area.rows, form, nameCell: addressesIn(area) },
  };
}
