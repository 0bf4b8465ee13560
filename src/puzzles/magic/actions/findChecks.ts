import { type Area, isSameArea, partOf } from "../../../excel/address";
import type { FindChecks, GridCheck } from "../../../excel/formulas/checks";
import type { CheckRule } from "../../../print/layout/exercise";
import { each, valuesIn } from "../../../excel/queries";
import { listOf } from "../engine/square";
import { recordedSquares, standing, storedSquares } from "./inserted";

// Beyond it nobody fills in a square by hand, and a diagonal's sum grows long.
const LARGEST_CHECKED = 30;

/** `sum` is a formula's argument. As in Check, numbers may repeat once a sum is stated. */
function rulesFor(square: Area, sum: string): CheckRule[] {
  const order = square.rows;
  const [first, ...others] = [
    ...listOf(order, (row) => [partOf(square, row, 0, 1, order)]),
    ...listOf(order, (column) => [partOf(square, 0, column, order, 1)]),
    listOf(order, (at) => partOf(square, at, at)),
    listOf(order, (at) => partOf(square, at, order - 1 - at)),
  ];
  const areDifferent = "SUMPRODUCT(COUNTIF({0},{0}))=COUNT({0})";
  return [
    ...others.map((cells): CheckRule => ({ kind: "same-sum", cells, others: first })),
    {
      kind: "formula",
      cells: [square, ...first],
      formula: sum ? `IF(${sum}&""="",${areDifferent},ABS(SUM({1})-(${sum}))<0.0000001)` : areDifferent,
    },
  ];
}

const isSquare = ({ rows, columns }: Area): boolean =>
  rows === columns && rows >= 3 && rows <= LARGEST_CHECKED;

/** The squares that formulas check or complete, and those that were inserted and still hold numbers. */
export const findMagicChecks: FindChecks = async (context, sheet, calls) => {
  const checks: GridCheck[] = [];
  const seen: Area[] = [];
  const isNew = (square: Area): boolean => !seen.some((other) => isSameArea(other, square));
  const isCheck = ({ name, cell }: (typeof calls)[number]): number =>
    Number(name === "MAGIC.CHECK" && Boolean(cell));
  for (const call of [...calls].sort((one, other) => isCheck(other) - isCheck(one))) {
    const { name, range, rest, cell } = call;
    if (!name.startsWith("MAGIC.") || !isSquare(range) || !(isCheck(call) || isNew(range))) continue;
    seen.push(range);
    // A set of numbers, or a sum in text such as "3/2", is beyond a plain formula.
    const [sum = "", numbers] = rest ?? [];
    if (!rest || numbers || sum.includes('"')) continue;
    checks.push({ grid: range, rules: rulesFor(range, sum), replaces: isCheck(call) ? cell : undefined });
  }
  const { inserted } = await context.read(sheet, { inserted: storedSquares.query });
  const squares = standing(recordedSquares(inserted))
    .map(({ square }) => square)
    .filter((square) => isSquare(square) && isNew(square));
  const { contents } = await context.read(sheet, { contents: each(squares.map(valuesIn)) });
  const kept = squares.filter((_, index) =>
    contents[index].flat().some((value) => typeof value === "number"),
  );
  return [...checks, ...kept.map((grid) => ({ grid, rules: rulesFor(grid, "") }))];
};
