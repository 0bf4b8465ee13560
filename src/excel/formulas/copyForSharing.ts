// A copy of a sheet that works without the add-in: our formulas become their values, and its grids check themselves.
import { ACTIVE, type ActionContext } from "../actionContext";
import { sheetAction } from "../actions/action";
import {
  type Area,
  WHOLE_SHEET,
  addressOf,
  cellCount,
  contains,
  listAddresses,
  parseAreas,
  partOf,
} from "../address";
import { readInBands } from "../bands";
import { type CellInput, type Operation, activate, values } from "../operations";
import { type CellValue, type Sheet, each, hasHiddenRows, usedPart } from "../queries";
import { Refusal } from "../refusal";
import type { Query } from "../roundTrip";
import { requireOpenStructure, requireUnprotected, write } from "../write";
import { callsIn, spillsUsed, usesOurFunctions } from "./calls";
import { type FindChecks, type GridCheck, drawChecks } from "./checks";
import { sharingWords } from "./words";

const MOST_CELLS = 1_000_000;
const SPILLS_PER_TRIP = 500;
const UNFINISHED = /^#(BUSY!|GETTING_DATA|NAME\?|BLOCKED!|CONNECT!)/;

interface Shown {
  readonly entry: CellValue;
  readonly value: CellValue;
  readonly isError: boolean;
}

interface Formula {
  readonly cell: Area;
  readonly text: string;
}

const shownIn =
  (area: Area): Query<Shown[][]> =>
  (sheet) => {
    const range = sheet.range(area).load("formulas,values,valueTypes");
    return () => {
      const { formulas, values, valueTypes } = range;
      return values.map((cells, row) =>
        cells.map((value, column) => ({
          entry: formulas[row][column],
          value,
          isError: valueTypes[row][column] === "Error",
        })),
      );
    };
  };

const filledBy =
  (cell: Area): Query<Area> =>
  (sheet) => {
    const spill = sheet.temporary(sheet.range(cell).getSpillingToRangeOrNullObject()).load("address");
    return () => (spill.isNullObject ? cell : parseAreas(spill.address)[0]);
  };

const copyOfSheet: Query<{ id: string; name: string }> = ({ worksheet }) => {
  const copy = worksheet.copy("After", worksheet).load("id,name");
  return () => ({ id: copy.id, name: copy.name });
};

/** Ours, and those that refer to the spill of one that becomes values, since they would then fail. */
function formulasToFix(formulas: readonly Formula[]): Formula[] {
  const fixed = new Map(
    formulas.filter(({ text }) => usesOurFunctions(text)).map((each) => [addressOf(each.cell), each]),
  );
  const followers = formulas.filter(({ text }) => text.includes("#"));
  for (const address of fixed.keys()) {
    for (const each of followers)
      if (spillsUsed(each.text).includes(address)) fixed.set(addressOf(each.cell), each);
  }
  return [...fixed.values()];
}

/** Typed into a cell, an error or a truth value is that value. */
const asConstant = ({ value, isError }: Shown): CellInput =>
  isError || typeof value === "boolean" ? { formula: String(value).toUpperCase() } : value;

async function areasFilled(
  context: ActionContext,
  sheet: Sheet,
  formulas: readonly Formula[],
): Promise<Area[]> {
  const areas: Area[] = [];
  for (let done = 0; done < formulas.length; done += SPILLS_PER_TRIP) {
    const some = formulas.slice(done, done + SPILLS_PER_TRIP);
    areas.push(...(await context.read(sheet, { found: each(some.map(({ cell }) => filledBy(cell))) })).found);
  }
  return areas;
}

export const copyForSharing = sheetAction(async (context, finders: readonly FindChecks[]) => {
  const text = sharingWords(context.words);
  const { sheet, used } = await context.read(ACTIVE, { used: usedPart(WHOLE_SHEET) });
  const nothingToDo = { tone: "info", code: "copy", message: text.nothingToDo(sheet.name) } as const;
  if (!used) return nothingToDo;
  if (cellCount(used) > MOST_CELLS)
    throw new Refusal("too-large", text.tooLarge(addressOf(used), MOST_CELLS));
  // The copy would be protected too.
  requireUnprotected(context.words, sheet);

  const rows: Shown[][] = [];
  for await (const { result } of readInBands(context, sheet, used, shownIn))
    for (const row of result) rows.push(row);
  const shownAt = (cell: Area): Shown => rows[cell.row - used.row][cell.column - used.column];
  const ours = formulasToFix(
    rows.flatMap((cells, row) =>
      // Text that begins with = reads the same as its value.
      cells.flatMap(({ entry, value }, column) =>
        typeof entry === "string" && entry.startsWith("=") && entry !== value
          ? { cell: partOf(used, row, column), text: entry }
          : [],
      ),
    ),
  );
  const waiting = ours.find(({ cell }) => UNFINISHED.test(String(shownAt(cell).value)));
  if (waiting) return { tone: "warning", code: "copy", message: text.unfinished(addressOf(waiting.cell)) };

  const calls = ours.flatMap(({ text, cell }) => callsIn(text, cell));
  const found: GridCheck[] = [];
  for (const find of finders) found.push(...(await find(context, sheet, calls)));
  if (ours.length + found.length === 0) return nothingToDo;

  const areas = await areasFilled(context, sheet, ours);
  const { isFiltered } = await context.read(sheet, { isFiltered: hasHiddenRows(used) });
  const isLive = (area: Area): boolean => found.some(({ replaces }) => replaces && contains(area, replaces));
  const fix = (area: Area): Operation[] => {
    const constants = Array.from({ length: area.rows }, (_, row) =>
      Array.from({ length: area.columns }, (_, column) => {
        const cell = partOf(area, row, column);
        // What stood beside a verdict would not follow it.
        return isLive(area) || !contains(used, cell) ? "" : asConstant(shownAt(cell));
      }),
    );
    // An array that spans filtered rows lands in the wrong ones.
    return isFiltered
      ? constants.flatMap((cells, row) => values(partOf(area, row, 0), [cells]))
      : values(area, constants);
  };
  const isFree = (cell: Area): boolean =>
    !contains(used, cell) || (shownAt(cell).entry === "" && shownAt(cell).value === "");
  const checks = drawChecks(context, found, used, isFree);

  await requireOpenStructure(context);
  context.commit();
  const copy = await context.retryAfterEdit(() => context.send(context.finder(sheet), copyOfSheet));
  await write(context, copy, [areas.map(fix), checks.operations, activate]);
  return {
    tone: "success",
    code: "copy",
    message: context.words.sentences([
      text.copied(copy.name, ours.length),
      checks.cells.length > 0 && text.checks(listAddresses(checks.cells)),
      text.howToSend,
    ]),
  };
});
