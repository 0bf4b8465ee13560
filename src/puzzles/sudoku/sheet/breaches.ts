// A puzzle's `rules` as formulas. They use no range, since a workbook may have rows of labels between a grid's rows.
import { type PuzzleRules, constraintsOf } from "../engine/rules";
import type { Constraint, Relation } from "../engine/rules/constraint";
import { boxRegions } from "../engine/units";

export interface Breach {
  readonly cells: readonly number[];
  /** True where the cells break a rule, if at least one holds a digit. `{0}`, `{1}` and so on stand for `cells`. */
  readonly formula: string;
}

/** Repeats in a row, a column or a box are left out. */
export function breachesOf(size: number, { regions, rules }: PuzzleRules): Breach[] {
  if (!rules?.length) return [];
  const regionOf = regions ?? boxRegions(size);
  const shareUnit = (one: number, other: number): boolean =>
    one % size === other % size ||
    Math.floor(one / size) === Math.floor(other / size) ||
    regionOf[one] === regionOf[other];
  const repeats = (cells: readonly number[]): Breach[] =>
    cells.flatMap((one, index) =>
      cells
        .slice(index + 1)
        .filter((other) => !shareUnit(one, other))
        .map((other) => ({ cells: [one, other], formula: "{0}={1}" })),
    );

  function breaches(constraint: Constraint): Breach[] {
    const { cells } = constraint;
    const names = cells.map((_, index) => `{${index}}`);
    // A larger number is pencil marks.
    const whenFull = (test: string): Breach => ({
      cells,
      formula: `IF(AND(COUNT(${names})=${cells.length},MAX(${names})<=${size}),${test},FALSE)`,
    });
    switch (constraint.type) {
      case "all-different":
        return repeats(cells);
      case "distinct-sum":
        return [
          ...repeats(cells),
          ...(constraint.total ? [whenFull(`SUM(${names})<>${constraint.total}`)] : []),
        ];
      case "digits":
        return cells.map((cell) => ({ cells: [cell], formula: `${bitOf(constraint.digits, "{0}")}=0` }));
      case "pairs": {
        const barred = `CHOOSE({0},${barredAfter(constraint.relation, size)})`;
        const formula = `IFERROR(${bitOf(barred, "{1}")}=1,FALSE)`;
        return cells.slice(1).map((cell, index) => ({ cells: [cells[index], cell], formula }));
      }
      case "sum": {
        const terms = names.map((name, index) => (index < constraint.added ? "+" : "-") + name);
        return [whenFull(`0${terms.join("")}<>${constraint.total}`)];
      }
      case "sets": {
        const set = names.map((name) => `2^${name}`).join("+");
        return [whenFull(`ISERROR(FIND(" "&(${set})/2&" "," ${constraint.sets.join(" ")} "))`)];
      }
      case "sandwich": {
        const before = (digit: number): string =>
          names.reduceRight((rest, name) => `(${name}<>${digit})*(${name}+${rest})`, "0");
        // The difference is the filling and the 1, or the filling and the largest digit, negated.
        const difference = `${before(size)}-${before(1)}`;
        return [whenFull(`ABS(2*(${difference})+${size - 1})<>${2 * constraint.total + size + 1}`)];
      }
    }
  }
  return constraintsOf(size, { regions, rules })
    .filter(({ rule }) => rule)
    .flatMap(breaches);
}

const bitOf = (mask: number | string, digit: string): string => `MOD(INT(${mask}/2^(${digit}-1)),2)`;

/** For each digit, the mask of those that may not follow it. */
function barredAfter(relation: Relation, size: number): number[] {
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  return digits.map((first) =>
    digits.reduce((mask, second) => (relation(first, second, size) ? mask : mask | (1 << (second - 1))), 0),
  );
}
