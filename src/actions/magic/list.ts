import type { SquareKind } from "../../engines/magic/kinds";
import { type Square, listOf, normalSum } from "../../engines/magic/square";
import { areaOf, partOf } from "../../excel/address";
import { CENTRED, cellSize, hideGridlines, style } from "../../excel/formatting";
import { type CellInput, type Operations, blockAt, values } from "../../excel/operations";
import { addSheet, requireOpenStructure } from "../../excel/write";
import type { Words } from "../../i18n";
import { action } from "../action";
import { computeOrRefuse } from "./compute";

export const LIST_ORDERS = [3, 4, 5] as const;
/** More than order 4 has, so only order 5 is ever cut short. */
export const MOST_LISTED = 10_000;

export interface ListChoice {
  readonly order: number;
  readonly kind?: SquareKind;
  /** Leaves out rotations and reflections. */
  readonly frenicle?: boolean;
  readonly limit?: number;
}

export const listMagicSquares = action(async (visit, choice: ListChoice) => {
  const { order, kind = "standard", frenicle = false, limit = MOST_LISTED } = choice;
  await requireOpenStructure(visit);
  visit.commit();
  const request = { order, kind, frenicle, limit: Math.min(limit, MOST_LISTED) };
  const { squares, exhausted } = await computeOrRefuse(visit, "listMagicSquares", request);

  const { search, kinds, sheetNames } = visit.words.magic;
  const title = search.title(squares.length, exhausted, order, kind === "standard" ? "" : kinds[kind]);
  const symmetry = frenicle ? search.withoutTurns : search.withTurns;
  const subtitle = visit.words.sentences([search.eachSum(normalSum(order)), symmetry]);
  const sheet = await addSheet(visit, sheetNames.list(order), [
    heading(title, subtitle),
    gallery(visit.words, squares),
  ]);
  return {
    tone: "success",
    code: "listed",
    message: visit.words.sentences([search.listed(title, sheet.name), symmetry]),
    data: { count: squares.length, exhausted },
  };
});

/** The top two rows of a sheet of results. */
export function heading(title: string, subtitle: string): Operations {
  return [
    hideGridlines,
    cellSize(areaOf("A1"), { width: 12, height: 30 }),
    style(areaOf("B1"), { size: 16, bold: true }),
    values(areaOf("B1"), [[title], [subtitle]]),
  ];
}

export const SHADED = { fill: "#E3EEFA", color: "#1F2933" };

const CELL_POINTS = 24;

/** Squares side by side, each under its number, with an empty row and column between them. */
function gallery(words: Words, squares: Square[]): Operations {
  const order = squares[0].length;
  // As many as fit a small screen beside the pane.
  const across = order === 4 ? 5 : 4;
  const gaps = (count: number): CellInput[] => listOf(count, () => null);
  const rows = listOf(Math.ceil(squares.length / across), (shelf): CellInput[][] => {
    const first = shelf * across;
    const line = (cellsOf: (index: number) => CellInput[]): CellInput[] =>
      listOf(across, (place) => first + place).flatMap((index) =>
        index < squares.length ? [...cellsOf(index), null] : gaps(order + 1),
      );
    const labels = line((index) => [words.magic.numbered(index + 1), ...gaps(order - 1)]);
    return [labels, ...listOf(order, (row) => line((index) => squares[index][row]))];
  }).flat();

  const { area } = blockAt(areaOf("B3"), rows);
  const labelRows = listOf(area.rows / (order + 1), (shelf) =>
    partOf(area, shelf * (order + 1), 0, 1, area.columns),
  );
  const stacks = listOf(Math.min(across, squares.length), (place) => {
    const shelves = Math.ceil((squares.length - place) / across);
    return partOf(area, 0, place * (order + 1), shelves * (order + 1), order);
  });
  return [
    cellSize(area, { width: CELL_POINTS, height: CELL_POINTS }),
    // The labels need a white fill, so under a dark theme the gaps and the heading need one to match.
    style(partOf(areaOf("A1"), 0, 0, area.rows + 2, area.columns + 2), {
      fill: "#FFFFFF",
      color: SHADED.color,
    }),
    // Whole columns of squares are shaded, then cut apart by the labels: one call for each square would be thousands.
    style(stacks, { ...CENTRED, ...SHADED }),
    style(labelRows, { align: "Left", verticalAlign: "Bottom", size: 9, fill: "#FFFFFF", color: "#52606D" }),
    values(area, rows),
  ];
}
