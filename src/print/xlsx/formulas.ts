// An exercise's rules as formulas that any spreadsheet has had since 2007.
import { type Area, absolute, addressOf, bounding, isSameArea, joinNeighbours, partOf } from "../layout/area";
import type { WorkbookExercise, CellList, CheckRule } from "../layout/exercise";

// Sums of decimals and fractions are not exact in a spreadsheet.
const TOLERANCE = "0.0000001";

/** Cells join into rows, and then rows into rectangles. */
const rectanglesOf = (cells: CellList): Area[] => joinNeighbours(joinNeighbours(cells));
const cornerOf = (area: Area): Area => partOf(area, 0, 0);
const listOf = (cells: CellList, name = addressOf): string => rectanglesOf(cells).map(name).join(",");
const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

function conditionsOf(rule: CheckRule): string[] {
  const { cells } = rule;
  const sumOver = (term: (range: string) => string): string =>
    rectanglesOf(cells)
      .map((area) => term(addressOf(area)))
      .join("+");
  switch (rule.kind) {
    case "each-once":
      // n powers of two make 2 + 4 + … + 2ⁿ only if they are those very powers, since a repeat carries.
      return [
        `${sumOver((range) => (range.includes(":") ? `SUMPRODUCT(2^${range})` : `2^${range}`))}=${2 ** (cells.length + 1) - 2}`,
      ];
    case "different":
      return cells.flatMap((one, index) =>
        cells.slice(index + 1).map((other) => `${addressOf(one)}<>${addressOf(other)}`),
      );
    case "sum":
      return [`ABS(SUM(${listOf(cells)})-(${rule.sum}))<${TOLERANCE}`];
    case "same-sum":
      return [`ABS(SUM(${listOf(cells)})-SUM(${listOf(rule.others)}))<${TOLERANCE}`];
    case "numbers":
      return [...new Set(rule.numbers)].map((number) => {
        const found = sumOver((range) => `SUMPRODUCT(--(ABS(${range}-(${number}))<${TOLERANCE}))`);
        return `${found}=${rule.numbers.filter((other) => other === number).length}`;
      });
    case "formula":
      return [rule.formula.replace(/\{(\d+)\}/g, (_, index: string) => addressOf(cells[Number(index)]))];
  }
}

// Excel takes 8,192 characters and 255 arguments. This leaves room for the rest of the verdict.
const MOST = { characters: 5000, conditions: 200 };

/** `spill` puts a formula into a hidden cell and gives its address, for rules that are too long for one cell. */
export function verdictFormula(
  {
    blanks,
    rules,
    words,
  }: Pick<WorkbookExercise, "blanks" | "rules"> & { words: Omit<WorkbookExercise["words"], "refused"> },
  spill: (formula: string) => string,
): string {
  const chunks: string[][] = [[]];
  let length = 0;
  for (const condition of rules.flatMap(conditionsOf)) {
    length += condition.length + 1;
    if (length > MOST.characters || chunks[0].length === MOST.conditions) {
      chunks.unshift([]);
      length = condition.length;
    }
    chunks[0].push(condition);
  }
  const [own, ...others] = chunks;
  const holds = [...own, ...others.map((conditions) => spill(`AND(${conditions.join(",")})`))].join(",");
  const verdict = `IF(IFERROR(AND(${holds}),FALSE),${quoted(words.right)},${quoted(words.wrong)})`;
  return `IF(COUNTA(${listOf(blanks)})<${blanks.length},"",${verdict})`;
}

/** A conditional format, whose formula is written for its first cell. */
export interface Clash {
  readonly areas: readonly Area[];
  readonly formula: string;
}

export function clashesOf({ rules }: WorkbookExercise): Clash[] {
  const clashes: Clash[] = [];
  const [rows, columns]: Area[][] = [[], []];
  for (const rule of rules) {
    const areas = rectanglesOf(rule.cells);
    if (rule.kind === "sum") {
      const list = listOf(rule.cells, absolute);
      clashes.push({
        areas,
        formula: `AND(COUNT(${list})=${rule.cells.length},ABS(SUM(${list})-(${rule.sum}))>${TOLERANCE})`,
      });
    } else if (rule.kind === "each-once" && areas.length === 1 && areas[0].rows === 1) rows.push(areas[0]);
    else if (rule.kind === "each-once" && areas.length === 1 && areas[0].columns === 1)
      columns.push(areas[0]);
    else if (rule.kind === "each-once" || rule.kind === "different") {
      clashes.push(...anchored(areas).map((some) => repeatsIn(some, areas.map(absolute))));
    }
  }
  // Rows that lie one under another share a format, whose reference moves with the row; and so do columns.
  const firstRow = (area: Area): string => addressOf({ ...area, rows: 1 }).replace(/[A-Z]+/g, "$$$&");
  const firstColumn = (area: Area): string => addressOf({ ...area, columns: 1 }).replace(/\d+/g, "$$$&");
  return [
    ...joinNeighbours(rows).map((area) => repeatsIn([area], [firstRow(area)])),
    ...joinNeighbours(columns).map((area) => repeatsIn([area], [firstColumn(area)])),
    ...clashes,
  ];
}

function repeatsIn(areas: readonly Area[], ranges: readonly string[]): Clash {
  const cell = addressOf(cornerOf(areas[0]));
  const count = ranges.map((range) => `COUNTIF(${range},${cell})`).join("+");
  return { areas, formula: `AND(ISNUMBER(${cell}),${count}>1)` };
}

/**
 * Splits areas into lists that each start at their own top left corner. Spreadsheets may take a format's
 * references from its first area or from that corner, and this way the two agree.
 */
function anchored(areas: readonly Area[]): Area[][] {
  const lists: Area[][] = [];
  for (const area of areas) {
    const list = lists.find(([first]) => isSameArea(cornerOf(bounding([first, area])), cornerOf(first)));
    if (list) list.push(area);
    else lists.push([area]);
  }
  return lists;
}
