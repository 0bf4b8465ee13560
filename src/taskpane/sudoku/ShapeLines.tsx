import type { ReactElement } from "react";
import { type Puzzle, sizeOfPuzzle } from "../../engines/sudoku/puzzle";
import { boxRegions } from "../../engines/sudoku/units";

/** The side of a cell, in the units of the drawing. */
export const CELL = 30;
const CAGE_INSET = 2.5;

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The path around `cells`, `inset` inside their edges. */
function outline(cells: readonly number[], size: number, inset: number): string {
  const has = (x: number, y: number): boolean => x >= 0 && x < size && cells.includes(size * y + x);
  const edge = (cell: number, [outX, outY]: number[]): string => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    if (has(x + outX, y + outY)) return "";
    // An end stops short at an outer corner, and runs on at an inner one.
    const ends = [1, -1].map((way) => {
      const [alongX, alongY] = [way * outY, way * outX];
      const goesOn = has(x + alongX, y + alongY);
      const reach = CELL / 2 + (!goesOn ? -inset : has(x + alongX + outX, y + alongY + outY) ? inset : 0);
      const out = CELL / 2 - inset;
      return `${(x + 0.5) * CELL + outX * out + alongX * reach} ${(y + 0.5) * CELL + outY * out + alongY * reach}`;
    });
    return `M${ends.join("L")}`;
  };
  return cells.flatMap((cell) => SIDES.map((side) => edge(cell, side))).join("");
}

/** A puzzle's lines, regions, diagonals and cages with their sums, for an `svg` whose origin is the grid's corner. */
export function ShapeLines({ puzzle }: { puzzle: Puzzle }): ReactElement {
  const size = sizeOfPuzzle(puzzle);
  const side = size * CELL;
  const { regions = boxRegions(size), cages = [] } = puzzle;
  const indexes = Array.from({ length: size }, (_, index) => index);
  const regionCells = indexes.map((region) => [...regions.keys()].filter((cell) => regions[cell] === region));
  return (
    <g fill="none">
      {puzzle.diagonals && (
        <path d={`M0 0L${side} ${side}M${side} 0L0 ${side}`} stroke="#a0a0a0" strokeWidth={0.8} />
      )}
      <path
        d={indexes.map((index) => `M${index * CELL} 0v${side}M0 ${index * CELL}h${side}`).join("")}
        stroke="#9a9a9a"
        strokeWidth={0.6}
      />
      <path
        d={`M0 0h${side}v${side}H0z${regionCells.map((cells) => outline(cells, size, 0)).join("")}`}
        stroke="#000000"
        strokeWidth={1.6}
        strokeLinecap="square"
      />
      <path
        d={cages.map(({ cells }) => outline(cells, size, CAGE_INSET)).join("")}
        stroke="#000000"
        strokeWidth={0.6}
        strokeDasharray="2 1.5"
      />
      {cages.map(({ sum, cells }) => {
        const first = Math.min(...cells);
        return (
          <text
            key={first}
            x={(first % size) * CELL + 1.5}
            y={Math.floor(first / size) * CELL + 5}
            fontSize={8}
            textAnchor="start"
            dominantBaseline="central"
            fill="#000000"
            stroke="#ffffff"
            strokeWidth={2}
            paintOrder="stroke"
          >
            {sum || ""}
          </text>
        );
      })}
    </g>
  );
}
