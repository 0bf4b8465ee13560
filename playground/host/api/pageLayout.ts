import { itemNotFound } from "../errors";
import { addressOf } from "../model/area";
import type { Sheet } from "../model/sheet";
import {
  ApiObject,
  type Check,
  type Members,
  between,
  collection,
  flag,
  integer,
  oneOf,
  property,
  readOnly,
  record,
  text,
} from "./object";
import { areasOf, oneArea, rangeAreas } from "./range";

const margin = between(0, 3_500);
const CHECKS: Record<string, Check<unknown>> = {
  orientation: oneOf("Portrait", "Landscape"),
  paperSize: text,
  zoom: record,
  leftMargin: margin,
  rightMargin: margin,
  topMargin: margin,
  bottomMargin: margin,
  headerMargin: margin,
  footerMargin: margin,
  centerHorizontally: flag,
  centerVertically: flag,
  printGridlines: flag,
  printHeadings: flag,
  blackAndWhite: flag,
};

export function pageLayout(sheet: Sheet): ApiObject {
  const set = (name: string, value: unknown): void =>
    sheet.update("pageLayout", { ...sheet.extras.pageLayout, [name]: value });
  const setAreas =
    (name: string) =>
    (where: unknown): void =>
      set(
        name,
        areasOf(sheet, where)
          .map((area) => addressOf(area))
          .join(","),
      );
  const printArea = (): ApiObject | null => {
    const address = sheet.extras.pageLayout.printArea;
    return address ? rangeAreas(sheet, areasOf(sheet, address)) : null;
  };
  const members: Members = {
    setPrintArea: setAreas("printArea"),
    setPrintTitleRows: setAreas("printTitleRows"),
    getPrintArea: () => printArea() ?? itemNotFound("print area"),
    getPrintAreaOrNullObject: printArea,
  };
  for (const [name, check] of Object.entries(CHECKS)) {
    members[name] = property(
      check,
      () => sheet.extras.pageLayout[name],
      (value) => set(name, value),
    );
  }
  return new ApiObject("PageLayout", members);
}

export function pageBreaks(sheet: Sheet, kind: "horizontalPageBreaks" | "verticalPageBreaks"): ApiObject {
  const isHorizontal = kind === "horizontalPageBreaks";
  const all = (): number[] => sheet.extras[kind];
  const item = (at: number): ApiObject =>
    new ApiObject(
      "PageBreak",
      {
        rowIndex: readOnly(() => (isHorizontal ? at : 0)),
        columnIndex: readOnly(() => (isHorizontal ? 0 : at)),
        delete: () =>
          sheet.update(
            kind,
            all().filter((other) => other !== at),
          ),
      },
      { identity: () => ({ _Id: all().indexOf(at) }) },
    );
  const find = (index: unknown): ApiObject | null =>
    integer(index) in all() ? item(all()[integer(index)]) : null;
  return collection("PageBreakCollection", () => all().map(item), find, {
    add(where) {
      sheet.requireUnprotected();
      const { startRow, startColumn } = oneArea(areasOf(sheet, where));
      const at = between(1, Infinity)(isHorizontal ? startRow : startColumn);
      sheet.update(
        kind,
        [...new Set([...all(), at])].sort((one, other) => one - other),
      );
      return item(at);
    },
    removePageBreaks: () => sheet.update(kind, []),
  });
}
