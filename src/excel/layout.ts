// Draws a layout on a sheet. It checks nothing, so it is for sheets that the add-in made.
import { groupBy } from "../common/groupBy";
import { mapAreas } from "../print/layout/compose";
import { inCells, cornerKeyOf, withOutlinesAsBorders } from "../print/layout/inCells";
import { type Layout, type Style, contentOf } from "../print/layout/layout";
import { type Area, areaOf, cellCount, joinNeighbours, partOf } from "./address";
import { drawLines, eraseLines } from "./borders";
import { cellSize, inChunks, mergeCells, style } from "./formatting";
import { type CellInput, type Operations, numberFormat, values } from "./operations";
import { hideColumns } from "./ownLook";
import { freezeRows, shrinkToFit } from "./ownSheet";

const placed = (layout: Layout, at: Area): Layout =>
  mapAreas(layout, ({ row, column, rows, columns }) => partOf(at, row, column, rows, columns));

/** All of a layout, with its top left cell at that of `at`. Labels take rows of their own, as `inCells` has it. */
export function drawLayout(layout: Layout, at: Area): Operations {
  const plain = inCells(layout);
  const whole = partOf(at, 0, 0, plain.rows.length, plain.columns.length);
  const { cells, lines } = placed(plain, at);
  return [
    // Paper is white whatever Office's theme is.
    style(whole, { fill: "#ffffff", ...complete({ size: 11 }) }),
    // For a long title, or a font wider than ours. Cells that wrap ignore it.
    shrinkToFit(whole),
    drawSizes(plain, at),
    cells.map(({ area, value }) => value !== "" && cellCount(area) > 1 && mergeCells(area)),
    drawStyles(cells, complete),
    drawLines(lines),
    values(whole, contentsOf(plain)),
  ];
}

/** Sizes, merges and styles, on the sheet's own background and with only what the styles name. It writes no value. */
export function drawLook(layout: Layout, at: Area): Operations {
  const { cells, sizes, merges, looks } = placed(layout, at);
  return [
    drawSizes(layout, at),
    sizes?.map(({ area, ...size }) => cellSize(area, size)),
    cells.map(({ area }) => cellCount(area) > 1 && mergeCells(area)),
    merges?.map(mergeCells),
    drawStyles(cells),
    looks?.map(({ areas, format, shrinks, ...look }) => [
      Object.keys(look).length > 0 && style(areas, look),
      format !== undefined && areas.map((area) => numberFormat(area, format)),
      shrinks && areas.map(shrinkToFit),
    ]),
  ];
}

/** As `drawLook`, with the lines, the values and the frozen rows. */
export function drawOnSheet(layout: Layout, at: Area = areaOf("A1")): Operations {
  const { lines, contents } = placed(layout, at);
  return [
    drawLook(layout, at),
    drawLines(lines),
    layout.cells.length > 0 && values(at, contentsOf(layout)),
    contents?.map((filling) => values(filling.at, filling.rows)),
    layout.frozenRows !== undefined && freezeRows(layout.frozenRows),
  ];
}

/** A column of no width is hidden. */
function drawSizes({ columns, rows }: Layout, at: Area): Operations {
  return [
    runsOf(columns).map(({ first, count, length }) => {
      const area = partOf(at, 0, first, 1, count);
      return length > 0 ? cellSize(area, { width: length }) : hideColumns(area);
    }),
    runsOf(rows).map(({ first, count, length }) =>
      cellSize(partOf(at, first, 0, count, 1), { height: length }),
    ),
  ];
}

/**
 * Only the lines and outlines of a layout, in place of all the borders that were there. Cells in an outline are
 * tinted; the others get their style's fill if it has one. Labels are left to `drawLabels`.
 */
export function redrawLines(layout: Layout, at: Area): Operations {
  const { cells, lines } = placed(withOutlinesAsBorders(layout), at);
  const whole = partOf(at, 0, 0, layout.rows.length, layout.columns.length);
  const fills = groupBy(cells, (cell) => cell.style.fill);
  return [
    eraseLines(whole),
    [...fills].map(
      ([fill, group]) => !!fill && style(joinNeighbours(group.map(({ area }) => area)), { fill }),
    ),
    drawLines(lines),
  ];
}

function runsOf(lengths: readonly number[]): { first: number; count: number; length: number }[] {
  const firsts = [...lengths.keys()].filter((index) => lengths[index] !== lengths[index - 1]);
  return firsts.map((first, run) => ({
    first,
    count: (firsts[run + 1] ?? lengths.length) - first,
    length: lengths[first],
  }));
}

function contentsOf({ rows, columns, cells }: Layout): CellInput[][] {
  const contents = rows.map(() => new Array<CellInput>(columns.length).fill(null));
  for (const { area, value } of cells) if (value !== "") contents[area.row][area.column] = contentOf(value);
  return contents;
}

const complete = (look: Style): Style => ({
  color: "#000000",
  align: "Center",
  verticalAlign: "Center",
  ...look,
});

function drawStyles(cells: Layout["cells"], filledIn = (look: Style): Style => look): Operations {
  return [...groupBy(cells, (cell) => cell.style)].map(([look, group]) => {
    const { format, ...rest } = filledIn(look);
    const inOrder = group.map(({ area }) => area).sort((one, other) => cornerKeyOf(one) - cornerKeyOf(other));
    const areas = joinNeighbours(inOrder);
    return [
      inChunks(areas).map((some) => style(some, rest)),
      format !== undefined && areas.map((area) => numberFormat(area, format)),
    ];
  });
}
