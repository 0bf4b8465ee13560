import type { IStyleData } from "@univerjs/core";
import { lacking } from "../errors";
import { type Area, areaAt, eachCell, mapCells } from "../model/area";
import type { Sheet } from "../model/sheet";
import { restyle, styleReader } from "../model/styles";
import { LINE_CHECKS, type Line, setBorder } from "./borders";
import { record } from "./object";
import { FILL, FONT, LAYOUT, type StylePart } from "./styleParts";

const SIDES: Record<string, string> = {
  top: "EdgeTop",
  bottom: "EdgeBottom",
  left: "EdgeLeft",
  right: "EdgeRight",
  diagonalDown: "DiagonalDown",
  diagonalUp: "DiagonalUp",
};

function known<Value>(table: Record<string, Value>, name: string): Value {
  if (!(name in table)) throw lacking(`"${name}" among cell properties`);
  return table[name];
}

const patches = (parts: Record<string, StylePart>, values: unknown = {}): IStyleData[] =>
  Object.entries(record(values)).map(([name, value]) => known(parts, name).write(value));

function formatOf(properties: unknown): Record<string, unknown> {
  const { format = {}, ...others } = record(properties ?? {});
  for (const name of Object.keys(others)) known({}, name);
  return record(format);
}

export function setCellProperties(
  sheet: Sheet,
  area: Area,
  propertiesAt: (row: number, column: number) => unknown,
): void {
  sheet.requireUnprotected("allowFormatCells");
  // As JSON, so that cells with the same format share the work.
  const patch = (json: string): IStyleData => {
    const { fill, font, ...layout } = JSON.parse(json);
    return Object.assign({}, ...patches(FILL, fill), ...patches(FONT, font), ...patches(LAYOUT, layout));
  };
  restyle(sheet, area, patch, (row, column) =>
    JSON.stringify({ ...formatOf(propertiesAt(row, column)), borders: undefined }),
  );

  eachCell(area, (row, column) => {
    const { borders = {} } = formatOf(propertiesAt(row - area.startRow, column - area.startColumn));
    for (const [side, line] of Object.entries(record(borders))) {
      const change = Object.entries(record(line)).map(([name, value]) => [
        name,
        known(LINE_CHECKS, name)(value),
      ]);
      setBorder(sheet, areaAt(row, column), known(SIDES, side), Object.fromEntries(change) as Partial<Line>);
    }
  });
}

export function getCellProperties(sheet: Sheet, area: Area, wanted: unknown): object[][] {
  const { fill, font, ...layout } = formatOf(wanted);
  const styleAt = styleReader(sheet);
  return mapCells(area, (row, column) => {
    const read = (parts: Record<string, StylePart>, names: unknown): object =>
      Object.fromEntries(
        Object.keys(record(names)).map((name) => [name, known(parts, name).read(styleAt(row, column))]),
      );
    return {
      format: {
        ...read(LAYOUT, layout),
        fill: fill && read(FILL, fill),
        font: font && read(FONT, font),
      },
    };
  });
}
