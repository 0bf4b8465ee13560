import { BorderStyleTypes, type IBorderStyleData, type Nullable } from "@univerjs/core";
import { type Area, WHOLE_SHEET, overlap } from "../model/area";
import type { Sheet } from "../model/sheet";
import { common, commonStyle, restyleAll } from "../model/styles";
import { ApiObject, type Property, collection, colour, oneOf, property, readOnly } from "./object";
import { hex } from "./styleParts";

export interface Line {
  style: string;
  weight: string;
  color: string;
}

/** The 13 pairs of style and weight that Excel has. */
const KINDS: [style: string, weight: string, code: BorderStyleTypes][] = [
  ["Continuous", "Thin", BorderStyleTypes.THIN],
  ["Continuous", "Hairline", BorderStyleTypes.HAIR],
  ["Continuous", "Medium", BorderStyleTypes.MEDIUM],
  ["Continuous", "Thick", BorderStyleTypes.THICK],
  ["Dash", "Thin", BorderStyleTypes.DASHED],
  ["Dash", "Medium", BorderStyleTypes.MEDIUM_DASHED],
  ["DashDot", "Thin", BorderStyleTypes.DASH_DOT],
  ["DashDot", "Medium", BorderStyleTypes.MEDIUM_DASH_DOT],
  ["DashDotDot", "Thin", BorderStyleTypes.DASH_DOT_DOT],
  ["DashDotDot", "Medium", BorderStyleTypes.MEDIUM_DASH_DOT_DOT],
  ["SlantDashDot", "Medium", BorderStyleTypes.SLANT_DASH_DOT],
  ["Dot", "Thin", BorderStyleTypes.DOTTED],
  ["Double", "Thick", BorderStyleTypes.DOUBLE],
];

export function lineOf(border: Nullable<IBorderStyleData>): Line {
  const [style, weight] = KINDS.find(([, , code]) => code === border?.s) ?? ["None", "Thin"];
  return { style, weight, color: hex(border?.cl, "#000000") };
}

/** Giving a weight or a colour to a border that is not there draws it. */
function changed(border: Nullable<IBorderStyleData>, change: Partial<Line>): IBorderStyleData | null {
  const old = lineOf(border);
  const {
    style = old.style === "None" ? "Continuous" : old.style,
    weight = old.weight,
    color = old.color,
  } = change;
  if (style === "None") return null;
  const kinds = KINDS.filter(([name]) => name === style);
  return { s: (kinds.find((kind) => kind[1] === weight) ?? kinds[0])[2], cl: { rgb: color } };
}

export type Edge = "t" | "b" | "l" | "r" | "tl_br" | "bl_tr";
const FACING: Partial<Record<Edge, [edge: Edge, rows: number, columns: number]>> = {
  t: ["b", -1, 0],
  b: ["t", 1, 0],
  l: ["r", 0, -1],
  r: ["l", 0, 1],
};

/** The cells that have each side of an area, and as which of their edges. */
const SIDES: Record<string, (area: Area) => [Edge, Area]> = {
  EdgeTop: (area) => ["t", { ...area, endRow: area.startRow }],
  EdgeBottom: (area) => ["b", { ...area, startRow: area.endRow }],
  EdgeLeft: (area) => ["l", { ...area, endColumn: area.startColumn }],
  EdgeRight: (area) => ["r", { ...area, startColumn: area.endColumn }],
  InsideVertical: (area) => ["r", { ...area, endColumn: area.endColumn - 1 }],
  InsideHorizontal: (area) => ["b", { ...area, endRow: area.endRow - 1 }],
  DiagonalDown: (area) => ["tl_br", area],
  DiagonalUp: (area) => ["bl_tr", area],
};

export function setBorder(sheet: Sheet, area: Area, side: string, change: Partial<Line>): void {
  sheet.requireUnprotected("allowFormatCells");
  const [edge, cells] = SIDES[side](area);
  if (!overlap(cells, area)) return;
  restyleAll(sheet, cells, ({ bd }) => ({ bd: { ...bd, [edge]: changed(bd?.[edge], change) } }));

  if (!FACING[edge]) return;
  // Two cells share each line. Inside the area both get it; outside, the neighbour's own line gives way.
  const [facing, rows, columns] = FACING[edge];
  const neighbours = overlap(WHOLE_SHEET, {
    startRow: cells.startRow + rows,
    endRow: cells.endRow + rows,
    startColumn: cells.startColumn + columns,
    endColumn: cells.endColumn + columns,
  });
  const isInside = side.startsWith("Inside");
  if (!neighbours || (!isInside && commonStyle(sheet, [neighbours], ({ bd }) => !bd?.[facing]))) return;
  restyleAll(sheet, neighbours, ({ bd }) => ({
    bd: { ...bd, [facing]: isInside ? changed(bd?.[facing], change) : null },
  }));
}

export const LINE_CHECKS = {
  style: oneOf("None", ...KINDS.map(([style]) => style)),
  weight: oneOf("Hairline", "Thin", "Medium", "Thick"),
  color: colour,
};

function border(sheet: Sheet, areas: Area[], side: string): ApiObject {
  const member = (name: keyof Line): Property =>
    property(
      LINE_CHECKS[name],
      () =>
        common(
          areas
            .map(SIDES[side])
            .map(([edge, cells]) => commonStyle(sheet, [cells], ({ bd }) => lineOf(bd?.[edge])[name])),
        ),
      (value) => areas.forEach((area) => setBorder(sheet, area, side, { [name]: value })),
    );
  return new ApiObject("RangeBorder", {
    sideIndex: readOnly(() => side),
    style: member("style"),
    weight: member("weight"),
    color: member("color"),
  });
}

export function borders(sheet: Sheet, areas: Area[]): ApiObject {
  const find = (side: unknown): ApiObject => border(sheet, areas, oneOf(...Object.keys(SIDES))(side));
  return collection("RangeBorderCollection", () => Object.keys(SIDES).map(find), find, {});
}
