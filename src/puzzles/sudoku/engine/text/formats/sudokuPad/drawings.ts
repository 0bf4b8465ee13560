// The clues that SudokuPad's shapes stand for, by the custom among setters. Whoever takes them must still find the
// setter's solution to be the only one.
import * as v from "valibot";
import { groupBy } from "../../../../../../common/groupBy";
import { cellsAtFault } from "../../../conflicts";
import { type Rule, kindNamed } from "../../../rules";
import { Shape } from "../../../shape";
import { diagonalRules } from "../fPuzzles/read";
import { onlyDrawn } from "../linked";
import { PAD } from "./address";

/** In cells from the top left corner: down, then across. */
export const place = v.tuple([v.number(), v.number()]);
export type Place = v.InferOutput<typeof place>;

const text = v.fallback(v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim()), "");
const side = v.fallback(v.number(), 0);
const paths = v.nullish(v.array(v.object({ wayPoints: v.fallback(v.array(place), []), color: text })), []);
const figures = v.nullish(
  v.array(
    v.object({
      center: v.fallback(place, [NaN, NaN]),
      width: side,
      height: side,
      rounded: v.fallback(v.boolean(), false),
      backgroundColor: text,
      text,
    }),
  ),
  [],
);
export const drawingEntries = { lines: paths, arrows: paths, overlays: figures, underlays: figures };
type Drawings = v.InferOutput<v.ObjectSchema<typeof drawingEntries, undefined>>;
type Figure = Drawings["overlays"][number];

type Hue = "none" | "white" | "grey" | "black" | "green" | "purple" | "other";

function hueOf(colour: string): Hue {
  const parts = /^#[\da-f]{3,8}$/i.test(colour) && colour.slice(1).match(colour.length > 5 ? /../g : /./g);
  const [red, green, blue, alpha = 255] = (parts || []).map((part) => parseInt(part.padEnd(2, part), 16));
  if (blue === undefined || alpha === 0) return "none";
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 24)
    return red > 240 ? "white" : red < 64 ? "black" : "grey";
  if (green > Math.max(red, blue) + 24) return "green";
  return green + 24 < Math.min(red, blue) ? "purple" : "other";
}

const LINE_KINDS: Partial<Record<Hue, Rule["kind"]>> = {
  green: "whisper",
  purple: "renban",
  grey: "palindrome",
};
const DOT_KINDS: Partial<Record<Hue, Rule["kind"]>> = { white: "white-dot", black: "black-dot" };

const isCentred = (at: number): boolean => Math.abs(at - Math.floor(at) - 0.5) < 0.1;
const isOnEdge = (at: number): boolean => Math.abs(at - Math.round(at)) < 0.1;

/** Throws where a shape of a usual kind is false of the solution, since it then stands for some other rule. */
export function drawnRules({ lines, arrows, overlays, underlays }: Drawings, solution: number[]): Rule[] {
  const size = Math.sqrt(solution.length);
  const isInside = (at: Place): boolean => at.every((each) => each > 0 && each < size);
  const cellAt = ([down, across]: Place): number => Math.floor(down) * size + Math.floor(across);
  const ray = (at: Place, [down, across]: number[]): number[] => {
    const next: Place = [at[0] + down, at[1] + across];
    return isInside(next) ? [cellAt(next), ...ray(next, [down, across])] : [];
  };
  /** The cells along a line, with those between its corners. */
  const cellsOn = (points: Place[]): number[] =>
    points.flatMap((to, index) => {
      const [down, across] = to.map(
        (at, axis) => Math.floor(at) - Math.floor(points[index - 1]?.[axis] ?? at),
      );
      const steps = index === 0 ? 1 : Math.max(Math.abs(down), Math.abs(across));
      const isStraight = down === 0 || across === 0 || Math.abs(down) === Math.abs(across);
      const stride = Math.sign(down) * size + Math.sign(across);
      return Array.from(
        { length: isStraight ? steps : 1 },
        (_, back) => cellAt(to) - back * stride,
      ).reverse();
    });

  const shapes = [...underlays, ...overlays];
  const isBulb = ({ center, width, height, text }: Figure): boolean =>
    isInside(center) && center.every(isCentred) && !text && width === height && width > 0.55 && width < 0.95;
  const bulbs = groupBy(shapes.filter(isBulb), ({ center }) => cellAt(center));
  const greyAt = (cell: number): Figure | undefined =>
    bulbs.get(cell)?.find(({ backgroundColor }) => hueOf(backgroundColor) === "grey");
  const found: { kind: string; cells: number[]; sum?: number }[] = [];

  for (const { wayPoints, color } of lines.filter(({ wayPoints }) => wayPoints.length > 1)) {
    const [falls, rises] = [`0,0,${size},${size}`, `0,${size},${size},0`].map(
      (ends) => String([...wayPoints].sort()) === ends,
    );
    found.push(...(diagonalRules(falls, rises, size) as typeof found));
    if (!wayPoints.every(isInside) || !wayPoints.slice(1, -1).flat().every(isCentred)) continue;
    if (wayPoints.flat().some(isOnEdge)) continue;
    const cells = cellsOn(wayPoints);
    const hasBulb = (cell: number): boolean =>
      Boolean(bulbs.get(cell)?.some((each) => each.rounded && each.backgroundColor === color));
    if (!hasBulb(cells[0]) && hasBulb(cells[cells.length - 1])) cells.reverse();
    const kind = hasBulb(cells[0]) ? "thermometer" : LINE_KINDS[hueOf(color)];
    if (kind && cells.length > 1)
      found.push({ kind, cells: kind === "renban" ? [...new Set(cells)] : cells });
  }
  for (const { wayPoints } of arrows) {
    if (wayPoints.length > 1 && wayPoints.every(isInside))
      found.push({ kind: "arrow", cells: cellsOn(wayPoints) });
  }
  const starts = new Set(
    found.flatMap(({ kind, cells }) => (/thermometer|arrow/.test(kind) ? cells[0] : [])),
  );
  for (const cell of bulbs.keys()) {
    const grey = greyAt(cell);
    if (grey && !(grey.rounded && starts.has(cell)))
      found.push({ kind: grey.rounded ? "odd" : "even", cells: [cell] });
  }
  for (const { center, width, rounded, backgroundColor, text } of shapes) {
    const [down, across] = center;
    if (isInside(center) && center.some(isOnEdge) && center.some(isCentred)) {
      const cells = [-0.25, 0.25].map((shift) => cellAt([down + shift, across + shift]));
      const isDot = !text && rounded && width > 0.1 && width < 0.5;
      const kind = isDot ? DOT_KINDS[hueOf(backgroundColor)] : /^[xv]$/i.exec(text)?.[0].toLowerCase();
      // A white disc may be only the ground for a letter.
      const isGround = isDot && shapes.some((other) => other.text && String(other.center) === String(center));
      if (kind && !isGround) found.push({ kind, cells });
    } else if (!isInside(center) && center.every(isCentred) && /^\d+$/.test(text)) {
      const pointer = arrows.find(({ wayPoints: [from] }) =>
        from?.every((at, axis) => Math.abs(at - center[axis]) < 0.5),
      );
      const way = center.map((at, axis) =>
        pointer
          ? Math.sign(pointer.wayPoints[pointer.wayPoints.length - 1][axis] - pointer.wayPoints[0][axis])
          : Number(at < 0) - Number(at > size),
      );
      const cells = way.some(Boolean) ? ray(center, way) : [];
      found.push({ kind: way.every(Boolean) ? "little-killer" : "sandwich", cells, sum: Number(text) });
    }
  }

  const rules = [...new Map(found.map((rule) => [JSON.stringify(rule), rule as Rule])).values()];
  const fit = rules.every(
    (rule) => kindNamed(rule.kind).schema(rule) && kindNamed(rule.kind).fits?.(rule, size),
  );
  const rows = solution.map((_, cell) => Math.floor(cell / size));
  if (!fit || cellsAtFault(new Shape(size, { regions: rows, rules }), solution).length > 0)
    throw onlyDrawn(PAD);
  return rules;
}
