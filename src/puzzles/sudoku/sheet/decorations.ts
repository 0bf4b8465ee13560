// A puzzle's `rules` as a layout's shapes. Cages and diagonals are its outlines and lines.
import { type PuzzleRules, decorationsOf } from "../engine/rules";
import { type Colour, type Decoration, OUTLINE, type Point as Place } from "../engine/rules/decoration";
import type { Area } from "../../../print/layout/area";
import type { Stroke } from "../../../print/layout/layout";
import type { ShapePoint, DrawnShape } from "../../../print/layout/shapes";
import { LEAST } from "../../../print/puzzles/design";

const COLOURS: Record<Colour, string> = {
  ink: "#000000",
  paper: "#ffffff",
  grey: "#c4c4c4",
  green: "#7fd18b",
  purple: "#dcb3f0",
  blue: "#7fb2f0",
};
/** A fine line needs a darker grey than a broad one, yet a digit on it must be read. */
const FINE_GREY = "#a0a0a0";
const FINE = 0.1;
/** Not grey, which is the fill of a given. */
const TINT = "#cfdff2";

/** The room for clues outside the grid, in cells. */
export const OUTSIDE = 0.8;

const drawn = (size: number, { rules }: PuzzleRules): Decoration[] =>
  rules?.length ? decorationsOf(size, { rules }) : [];

export function sidesWithClues(
  size: number,
  rules: PuzzleRules,
): Record<"left" | "top" | "right" | "bottom", boolean> {
  const places = drawn(size, rules).flatMap((each) => ("at" in each ? [each.at] : []));
  return {
    left: places.some(({ x }) => x < 0),
    top: places.some(({ y }) => y < 0),
    right: places.some(({ x }) => x > size),
    bottom: places.some(({ y }) => y > size),
  };
}

export const hasCluesOutside = (size: number, rules: PuzzleRules): boolean =>
  Object.values(sidesWithClues(size, rules)).includes(true);

/** The fill of each cell that has one. */
export const tintsOf = (size: number, rules: PuzzleRules): Map<number, string> =>
  new Map(
    drawn(size, rules).flatMap((each) =>
      each.type === "tint" ? each.cells.map((cell) => [cell, TINT] as const) : [],
    ),
  );

interface Options {
  /** The whole grid. */
  readonly area: Area;
  /** The side of a cell, in points. */
  readonly cell: number;
  /** For where the cells' own fills mean something else. */
  readonly hasTints: boolean;
}

export function ruleShapes(
  size: number,
  rules: PuzzleRules,
  { area, cell, hasTints }: Options,
): DrawnShape[] {
  const point = ({ x, y }: Place): ShapePoint => [x / size, y / size];
  const penOf = (width: number, colour: Colour): Stroke => ({
    width: Math.max(LEAST.line, width * cell),
    color: colour === "grey" && width < FINE ? FINE_GREY : COLOURS[colour],
  });
  const square = ({ x, y }: Place, half: number): ShapePoint[] => [
    point({ x: x - half, y: y - half }),
    point({ x: x + half, y: y - half }),
    point({ x: x + half, y: y + half }),
    point({ x: x - half, y: y + half }),
  ];
  return drawn(size, rules).flatMap((each): DrawnShape | DrawnShape[] => {
    const placed = { area, over: each.onTop };
    switch (each.type) {
      case "line": {
        const pen = { ...penOf(each.width, each.colour), dashed: each.dashed };
        return { ...placed, kind: "line", points: each.points.map(point), pen };
      }
      case "dot": {
        const { at, radius, outline } = each;
        // In a workbook, shapes float above the digits.
        const fill = each.fill === "paper" && !each.onTop ? undefined : COLOURS[each.fill];
        const pen = outline && penOf(outline === "ink" ? OUTLINE : 2 * OUTLINE, outline);
        return each.square
          ? { ...placed, fill, pen, kind: "polygon", points: square(at, radius) }
          : { ...placed, fill, pen, kind: "circle", centre: point(at), radius: radius / size };
      }
      case "tint":
        return (hasTints ? each.cells : []).map((index) => ({
          ...placed,
          kind: "polygon",
          points: square({ x: (index % size) + 0.5, y: Math.floor(index / size) + 0.5 }, 0.5),
          fill: TINT,
        }));
      case "label": {
        const type = Math.max(LEAST.type, Math.round(each.height * cell));
        return {
          area,
          over: true,
          kind: "text",
          at: point(each.at),
          text: each.text,
          size: type,
          bold: true,
        };
      }
    }
  });
}
