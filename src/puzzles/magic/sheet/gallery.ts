// The sheets on which a search for squares gives its results.
import { type Square, listOf } from "../engine/square";
import type { Words } from "../../../common/words";
import { areaOf, partOf } from "../../../print/layout/area";
import { CENTRED, type PlainValue } from "../../../print/layout/ranges";
import { magicWords } from "../words";
import { EMPTY, type Layout } from "../../../print/layout/layout";

/** The top two rows of a sheet of results. */
export function heading(title: string, subtitle: string): Layout {
  return {
    ...EMPTY,
    sizes: [{ area: areaOf("A1"), width: 12, height: 30 }],
    looks: [{ areas: [areaOf("B1")], size: 16, bold: true }],
    contents: [{ at: areaOf("B1"), rows: [[title], [subtitle]] }],
  };
}

export const SHADED = { fill: "#E3EEFA", color: "#1F2933" };

const CELL_POINTS = 24;

/** Squares side by side, each under its number, with an empty row and column between them. */
export function gallery(words: Words, squares: Square[]): Layout {
  const order = squares[0].length;
  // As many as fit a small screen beside the pane.
  const across = order === 4 ? 5 : 4;
  const gaps = (count: number): PlainValue[] => listOf(count, () => null);
  const rows = listOf(Math.ceil(squares.length / across), (shelf): PlainValue[][] => {
    const first = shelf * across;
    const line = (cellsOf: (index: number) => PlainValue[]): PlainValue[] =>
      listOf(across, (place) => first + place).flatMap((index) =>
        index < squares.length ? [...cellsOf(index), null] : gaps(order + 1),
      );
    const labels = line((index) => [magicWords(words).numbered(index + 1), ...gaps(order - 1)]);
    return [labels, ...listOf(order, (row) => line((index) => squares[index][row]))];
  }).flat();

  const area = partOf(areaOf("B3"), 0, 0, rows.length, rows[0].length);
  const labelRows = listOf(area.rows / (order + 1), (shelf) =>
    partOf(area, shelf * (order + 1), 0, 1, area.columns),
  );
  const stacks = listOf(Math.min(across, squares.length), (place) => {
    const shelves = Math.ceil((squares.length - place) / across);
    return partOf(area, 0, place * (order + 1), shelves * (order + 1), order);
  });
  return {
    ...EMPTY,
    sizes: [{ area, width: CELL_POINTS, height: CELL_POINTS }],
    looks: [
      // The labels need a white fill, so under a dark theme the gaps and the heading need one to match.
      { areas: [partOf(areaOf("A1"), 0, 0, area.rows + 2, area.columns + 2)], ...SHADED, fill: "#FFFFFF" },
      // Whole columns of squares are shaded, then cut apart by the labels: one call for each square would be thousands.
      { areas: stacks, ...CENTRED, ...SHADED },
      {
        areas: labelRows,
        align: "Left",
        verticalAlign: "Bottom",
        size: 9,
        fill: "#FFFFFF",
        color: "#52606D",
      },
    ],
    contents: [{ at: area, rows }],
  };
}
