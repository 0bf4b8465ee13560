// Excel lights up a clash by itself, add-in or no add-in. No rule needs a volatile function.
import type { Puzzle } from "../engine/puzzle";
import { boxRegions } from "../engine/units";
import { groupBy } from "../../../common/groupBy";
import { type Area, absolute, addressOf, joinNeighbours, partOf } from "../../../excel/address";
import { type HighlightStyle, highlight, isHighlightOf } from "../../../excel/highlights";
import type { Operations } from "../../../excel/operations";
import { type Breach, breachesOf } from "../sheet/breaches";
import { frameFor } from "../sheet/frame";

const OWNER = "clash";
const CLASH: HighlightStyle = { fill: "#ffd2d2", color: "#a80000", bold: true };

/** The first release's rules carry no name. */
const UNNAMED_RULE = /^=AND\(N\([B-J]\d+\)>0,OR\(COUNTIF\(\$B\d+:\$J\d+,/;

export const isClashRule = (format: Excel.ConditionalFormat): boolean =>
  isHighlightOf(OWNER, format) ||
  (format.type === "Custom" && UNNAMED_RULE.test(format.customOrNullObject.rule.formula));

export function clashRules({ givens, regions, diagonals, cages = [], rules }: Puzzle): Operations {
  const { size, grid, areasOf } = frameFor(givens);
  const rule = (area: Area, repeats: (cell: string) => string[]): Operations => {
    const cell = addressOf(partOf(area, 0, 0));
    // A larger number is pencil marks.
    return highlight(OWNER, [area], CLASH, `N(${cell})>0,N(${cell})<=${size},OR(${repeats(cell).join(",")})`);
  };

  const whole = absolute(grid);
  const row = absolute(partOf(grid, 0, 0, 1, size)).replace(/\$(\d)/g, "$1");
  const column = absolute(partOf(grid, 0, 0, size, 1)).replace(/\$([A-Z])/g, "$1");
  const onDiagonal = (sign: string, constant: number) => (cell: string) =>
    `(ROW(${cell})${sign}COLUMN(${cell})=${constant})*` +
    `SUMPRODUCT((ROW(${whole})${sign}COLUMN(${whole})=${constant})*(${whole}=${cell}))>1`;
  const [falling, rising] = [
    onDiagonal("-", grid.row - grid.column),
    onDiagonal("+", grid.row + grid.column + size + 1),
  ];
  const inLines = rule(grid, (cell) => [
    `COUNTIF(${row},${cell})>1`,
    `COUNTIF(${column},${cell})>1`,
    ...(diagonals ? [falling(cell), rising(cell)] : []),
  ]);

  const regionOf = regions ?? boxRegions(size);
  const regionCells = Array.from({ length: size }, (_, region) =>
    [...regionOf.keys()].filter((cell) => regionOf[cell] === region),
  );
  const isCovered = (cells: number[]): boolean =>
    [
      (cell: number) => cell % size,
      (cell: number) => Math.floor(cell / size),
      (cell: number) => regionOf[cell],
    ].some((unitOf) => cells.every((cell) => unitOf(cell) === unitOf(cells[0]) && unitOf(cell) >= 0));
  const groups = [...regionCells, ...cages.map(({ cells }) => cells).filter((cells) => !isCovered(cells))];
  const inGroups = groups.map((cells) => {
    // Joining twice makes rows of the cells, and then rectangles of the rows. Each rectangle has a rule of its own.
    const parts = joinNeighbours(joinNeighbours(areasOf([...cells].sort((one, other) => one - other))));
    const count = (cell: string): string =>
      parts.map((part) => `COUNTIF(${absolute(part)},${cell})`).join("+");
    return parts.map((part) => rule(part, (cell) => [`${count(cell)}>1`]));
  });

  const breaches = breachesOf(size, { regions, rules });
  const alike = groupBy(patternsOf(size, breaches), ({ pattern }) => pattern);
  const inRules = [...alike.values()].map((group) =>
    joinNeighbours(joinNeighbours(areasOf(group.map(({ cell }) => cell)))).map((area) =>
      rule(area, () => [
        group[0].pattern.replace(/\{(-?\d+) (-?\d+)\}/g, (_, down: string, right: string) =>
          addressOf(partOf(area, Number(down), Number(right))),
        ),
      ]),
    ),
  );
  return [inLines, inGroups, inRules];
}

/** Keeps a formula far below Excel's 8,192 characters. */
const MOST_BREACHES = 8;

/**
 * Each cell's breaches, with every cell that they name as its offset from this one, so that neighbours with the same
 * pattern can share one format.
 */
function patternsOf(size: number, breaches: readonly Breach[]): { cell: number; pattern: string }[] {
  return Array.from({ length: size * size }, (_, cell) => {
    const offsetOf = (other: number): string =>
      `{${Math.floor(other / size) - Math.floor(cell / size)} ${(other % size) - (cell % size)}}`;
    const own = breaches
      .filter(({ cells }) => cells.includes(cell))
      .map(({ cells, formula }) =>
        formula.replace(/\{(\d+)\}/g, (_, index: string) => offsetOf(cells[Number(index)])),
      );
    return Array.from({ length: Math.ceil(own.length / MOST_BREACHES) }, (_, part) => ({
      cell,
      pattern: own.slice(part * MOST_BREACHES, (part + 1) * MOST_BREACHES).join(","),
    }));
  }).flat();
}
