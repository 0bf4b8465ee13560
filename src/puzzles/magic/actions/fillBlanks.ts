import { readCell } from "../../../common/cells";
import { type NumberForm, writeNumber } from "../../../common/fractions";
import { unknownsIn } from "../engine/read";
import type { Square } from "../engine/square";
import { type Area, addressOf, cellOf, listAddresses } from "../../../excel/address";
import type { ActionContext } from "../../../excel/actionContext";
import { type FormatFor, legible } from "../../../excel/legible";
import { roomForNumbers } from "../../../excel/numberCells";
import { numberFormat } from "../../../excel/operations";
import { place, requireUsable } from "../../../excel/place";
import { type CellValue, constant, contentsOf, mergedAreas, valuesIn } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import { answerWords } from "../words/answers";
import { formatShowing } from "../sheet/numberFormat";
import type { MagicCode } from "./codes";
import type { ExerciseOnSheet } from "./exercise";
import type { Named } from "./selection";

/** Some cells look blank and are not free, so the answer can only go elsewhere. */
export class CannotFill extends Refusal<MagicCode> {}

/** Shows each number as the givens are written. */
export function inForm(form: NumberForm): FormatFor {
  return (entry, format) => {
    const own = typeof entry === "number" ? formatShowing(entry, form) : undefined;
    // The format 0, which long whole numbers were given, would round this one.
    return own ?? (format === "0" && !Number.isInteger(entry) ? "General" : legible(entry, format));
  };
}

/** Writes `answer` into the cells that were blank in `seen`, and into no other, and lets its givens be read. It gives the number of blanks. */
export async function fillBlanks(
  context: ActionContext,
  named: Named,
  { values: seen, formats, disguised, telling: { form } }: ExerciseOnSheet,
  answer: Square,
): Promise<number> {
  const { area } = named;
  const lengths = answer.map((row) => Math.max(...row.map((number) => writeNumber(number, form).length)));
  // The search took time, so the cells are read again just before the write.
  const { sheet, now, contents, merged, room } = await context.read(named.sheet, {
    now: valuesIn(area),
    contents: contentsOf(area),
    merged: mergedAreas(area),
    room: roomForNumbers(area, { length: Math.max(...lengths), areWhole: false }),
  });
  requireUsable(context, sheet);

  const [before, after, entries] = [seen, now, contents.entries].map((rows) => rows.flat());
  const cellsWhere = (test: (cell: number) => boolean): Area[] =>
    before.flatMap((_, cell) => (test(cell) ? [cellOf(area, cell)] : []));
  const unknowns = unknownsIn(seen);
  const isBlank = (cell: number): boolean => readCell(before[cell]) === null || unknowns.has(cell);
  const text = answerWords(context.words).complete;

  const changed = cellsWhere((cell) => before[cell] !== after[cell]);
  if (changed.length > 0)
    throw new Refusal("changed-meanwhile", context.words.excel.changedMeanwhile(listAddresses(changed)));
  const formulas = cellsWhere(
    (cell) => isBlank(cell) && readCell(entries[cell]) !== null && entries[cell] !== before[cell],
  );
  if (formulas.length > 0) throw new CannotFill("formula", text.formulas(listAddresses(formulas)));
  if (contents.spilled) throw new CannotFill("spilled", text.spilled(addressOf(area)));
  if (merged.length > 0) throw new CannotFill("merged", text.merged(listAddresses(merged)));

  const fillings = answer.map((numbers, row) =>
    numbers.map((number, column) => (isBlank(row * area.columns + column) ? number : null)),
  );
  // A mark for a blank, such as "?" or a letter, may go.
  const isOurs = (found: CellValue[][]): boolean =>
    found.flat().every((entry, cell) => entry === entries[cell]);
  const reformatted = disguised.map((cell) => {
    const [row, column] = [cell.row - area.row, cell.column - area.column];
    return {
      make: numberFormat(cell, formatShowing(answer[row][column], form) ?? "General"),
      undo: numberFormat(cell, formats[row][column]),
    };
  });
  const changes = [...room, ...reformatted];
  await place(context, sheet, [{ area, rows: fillings, isOurs, formatFor: inForm(form) }], {
    inputs: [{ area, values: seen }],
    laidOut: true,
    before: changes.map(({ make }) => make),
    undo: constant(changes.map(({ undo }) => undo)),
  });
  return cellsWhere(isBlank).length;
}
