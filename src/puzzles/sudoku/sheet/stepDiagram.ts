// A position with its candidates, and a step drawn on them, for paper.
//
// Each cell is cut into tracks, across and down alike: an inset for a cage's outline, a gap that holds its sum,
// two halves for each candidate, a gap and an inset. A link runs between the edges where those halves meet.
import { LAYER_COLOURS, layersOf } from "../engine/play/layers";
import type { Shape } from "../engine/shape";
import type { StepScene } from "../engine/tutor/scenes";
import type { Link, Mark, Step } from "../engine/tutor/step";
import type { Axes } from "../words/cells";
import type { Area } from "../../../print/layout/area";
import { linesBetweenGroups } from "../../../print/layout/edges";
import {
  type Cell,
  EMPTY,
  type Layout,
  type Line,
  type Stroke,
  type Style,
} from "../../../print/layout/layout";
import { OUTSIDE, hasCluesOutside, ruleShapes } from "./decorations";

const AXIS = 12;
const THIN: Stroke = { width: 0.3, color: "#808080" };
const HEAVY: Stroke = { width: 1.1, color: "#000000" };
const CAGE: Stroke = { width: 0.35, color: "#000000", dashed: true };
const LINK: Stroke = { width: 0.55, color: "#0b57b8" };
const STRIKE: Stroke = { width: 0.6, color: "#c00000" };
const GROUP_FILLS = ["#7db8f5", "#ffc27a", "#d2b0f7"];

/** Where things stand among the tracks. Track 0 holds the axes. */
class Tracks {
  readonly across: number;
  readonly perCell: number;

  constructor(readonly size: number) {
    this.across = Math.ceil(Math.sqrt(size));
    this.perCell = 2 * this.across + 4;
  }

  /** From an area that counts whole cells. */
  of({ row, column, rows, columns }: Area): Area {
    const { perCell } = this;
    return {
      row: 1 + row * perCell,
      column: 1 + column * perCell,
      rows: rows * perCell,
      columns: columns * perCell,
    };
  }

  cell(cell: number): Area {
    return this.of({ row: Math.floor(cell / this.size), column: cell % this.size, rows: 1, columns: 1 });
  }

  mark({ cell, digit }: Mark): Area {
    const { row, column } = this.cell(cell);
    const [down, right] = [Math.floor((digit - 1) / this.across), (digit - 1) % this.across];
    return { row: row + 2 + 2 * down, column: column + 2 + 2 * right, rows: 2, columns: 2 };
  }
}

/** `side` is the grid's, without its axes. Without a step, it shows the digits alone. */
export function stepDiagram(
  shape: Shape,
  givens: ArrayLike<number>,
  scene: Pick<StepScene, "digits"> | StepScene,
  axes: Axes,
  side: number,
): Layout {
  const { size, cages } = shape;
  const tracks = new Tracks(size);
  const pitch = side / size;
  const [inset, sumHeight] = cages.length > 0 ? [0.06 * pitch, 0.2 * pitch] : [0.02 * pitch, 0];
  const rules = { rules: [...shape.rules] };
  const margin = hasCluesOutside(size, rules) ? OUTSIDE * pitch : 0;
  const lengths = (firstGap: number): number[] => {
    const halves = new Array<number>(2 * tracks.across).fill(
      (pitch - 2.5 * inset - firstGap) / (2 * tracks.across),
    );
    const inside = axes.rows.flatMap(() => [inset, firstGap, ...halves, inset / 2, inset]);
    return margin ? [AXIS + margin, ...inside, margin] : [AXIS, ...inside];
  };
  const rows = lengths(sumHeight + inset / 2);
  const fills = new Map(
    "step" in scene
      ? layersOf(shape, { advice: { kind: "step", ...scene }, stage: "reason" }).flatMap(([layer, cells]) =>
          cells.map((cell) => [cell, LAYER_COLOURS[layer]] as const),
        )
      : [],
  );
  const digits = scene.digits.map((digit, cell): Cell => ({
    area: tracks.cell(cell),
    value: digit || "",
    style: {
      size: 0.58 * pitch,
      bold: givens[cell] !== 0,
      color: givens[cell] ? "#000000" : "#404040",
      fill: fills.get(cell),
    },
  }));
  const sums = cages.map(({ sum, cells: [first] }): Cell => {
    const { row, column } = tracks.cell(first);
    const area = { row: row + 1, column: column + 2, rows: 1, columns: tracks.perCell - 4 };
    return { area, value: sum || "", style: { size: 1.1 * sumHeight, bold: true, align: "Left" } };
  });
  const { links = [], eliminations = [] } = "step" in scene ? scene.step : {};
  return {
    ...EMPTY,
    columns: lengths(inset / 2),
    rows,
    shapes: ruleShapes(size, rules, {
      area: tracks.of({ row: 0, column: 0, rows: size, columns: size }),
      cell: pitch,
      hasTints: true,
    }),
    cells: [
      ...axisCells(tracks, axes, margin > 0),
      ...digits,
      ...sums,
      ...("step" in scene ? markCells(tracks, scene, 2.1 * rows[3]) : []),
    ],
    lines: [
      ...gridLines(tracks, shape),
      ...cageLines(tracks, shape),
      ...links.map((link) => linkLine(tracks, link)),
      ...eliminations.map((mark): Line => ({ area: tracks.mark(mark), side: "rising", pen: STRIKE })),
    ],
  };
}

function axisCells(tracks: Tracks, { columns, rows }: Axes, isBeyondClues: boolean): Cell[] {
  const style: Style = { size: 6.5, color: "#404040" };
  const [above, beside]: Style[] = isBeyondClues
    ? [
        { ...style, verticalAlign: "Top" },
        { ...style, align: "Left" },
      ]
    : [style, style];
  return [
    ...columns.map((value, at) => ({ area: { ...tracks.cell(at), row: 0, rows: 1 }, value, style: above })),
    ...rows.map((value, at) => ({
      area: { ...tracks.cell(at * tracks.size), column: 0, columns: 1 },
      value,
      style: beside,
    })),
  ];
}

function markCells(tracks: Tracks, { step, candidates }: StepScene, size: number): Cell[] {
  return candidates.flatMap((digits, cell) =>
    digits.map((digit) => ({
      area: tracks.mark({ cell, digit }),
      value: digit,
      style: { size, ...lookOf(step, { cell, digit }) },
    })),
  );
}

function lookOf(
  { placements, eliminations, candidates, groups = [] }: Step,
  { cell, digit }: Mark,
): Partial<Style> {
  const isAmong = (marks: Mark[]): boolean =>
    marks.some((mark) => mark.cell === cell && mark.digit === digit);
  if (isAmong(placements)) return { bold: true, color: "#ffffff", fill: "#0b6a0b" };
  if (isAmong(eliminations)) return { bold: true, color: STRIKE.color };
  if (!isAmong(candidates)) return { color: "#404040" };
  return { bold: true, fill: GROUP_FILLS[Math.max(0, groups.findIndex(isAmong))] };
}

function gridLines(tracks: Tracks, { size, regions, diagonals }: Shape): Line[] {
  const whole: Area = { row: 0, column: 0, rows: size, columns: size };
  const lines: Line[] = [
    ...(diagonals ? (["falling", "rising"] as const) : []).map((side) => ({ area: whole, side, pen: THIN })),
    ...Array.from({ length: size }, (_, at): Line[] => [
      { area: { ...whole, row: at, rows: 1 }, side: "top", pen: THIN },
      { area: { ...whole, column: at, columns: 1 }, side: "left", pen: THIN },
    ]).flat(),
    ...linesBetweenGroups(size, regions, HEAVY),
    { area: whole, side: "around", pen: HEAVY },
  ];
  return lines.map((line) => ({ ...line, area: tracks.of(line.area) }));
}

function cageLines(tracks: Tracks, { size, cages, cageOf }: Shape): Line[] {
  return cages.flatMap(({ cells }, cage) =>
    cells.flatMap((cell) => {
      const isEdge = (other: number, isInGrid = true): number => Number(!isInGrid || cageOf[other] !== cage);
      const edges = {
        top: isEdge(cell - size),
        bottom: isEdge(cell + size),
        left: isEdge(cell - 1, cell % size > 0),
        right: isEdge(cell + 1, cell % size < size - 1),
      };
      const { row, column, rows, columns } = tracks.cell(cell);
      const area = {
        row: row + edges.top,
        column: column + edges.left,
        rows: rows - edges.top - edges.bottom,
        columns: columns - edges.left - edges.right,
      };
      return (["top", "bottom", "left", "right"] as const)
        .filter((side) => edges[side])
        .map((side) => ({ area, side, pen: CAGE }));
    }),
  );
}

function linkLine(tracks: Tracks, { from, to, strong }: Link): Line {
  const [one, other] = [tracks.mark(from), tracks.mark(to)];
  const [down, right] = [other.row - one.row, other.column - one.column];
  return {
    area: {
      row: Math.min(one.row, other.row) + 1,
      column: Math.min(one.column, other.column) + 1,
      rows: Math.abs(down),
      columns: Math.abs(right),
    },
    side: down * right >= 0 ? "falling" : "rising",
    pen: { ...LINK, dashed: !strong },
  };
}
