// Univer applies a number format to numbers only, and never a conditional format's. Excel does both: `;;;` hides text.
import { CellValueType, InterceptorEffectEnum, WrapStrategy, numfmt } from "@univerjs/core";
import { BEFORE_CELL_EDIT, INTERCEPTOR_POINT, SheetInterceptorService } from "@univerjs/sheets";
import { ConditionalFormattingService } from "@univerjs/sheets-conditional-formatting";
import type { Workbook } from "./workbook";
import { ERROR } from "./typing";

export const shownAs = (format: string, value: unknown): string =>
  numfmt.format(format, value, { throws: false, nbsp: false });

const AFTER_UNIVERS_OWN = 1;
const BEFORE_UNIVERS_OWN = 1000;

/** Makes the grid show cells as Excel would. Gives a function that stops it. */
export function displayLikeExcel({ injector, model, unitId }: Workbook): () => void {
  const interceptors = injector.get(SheetInterceptorService);
  const rules = injector.get(ConditionalFormattingService);
  const reformatted = new WeakSet<object>();

  const inGrid = interceptors.intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    priority: AFTER_UNIVERS_OWN,
    displayOnly: true,
    effect: InterceptorEffectEnum.Value | InterceptorEffectEnum.Style,
    handler(cell, { subUnitId, row, col, rawData }, next) {
      const value = rawData?.v;
      if (!cell || !rawData || value === undefined || value === null || rawData.t === CellValueType.BOOLEAN)
        return next(cell);
      const isText = typeof value === "string";
      const conditional = rules.composeStyle(unitId, subUnitId, row, col)?.style?.n;
      const format = (conditional ?? (isText ? model.getStyles().get(rawData.s)?.n : undefined))?.pattern;
      if (!format || (isText && ERROR.test(value))) return next(cell);
      const shown = { ...cell, v: shownAs(format, value) };
      reformatted.add(shown);
      return next(shown);
    },
  });
  // In Excel, text that wraps does not shrink.
  const wrapping = interceptors.intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    priority: AFTER_UNIVERS_OWN,
    effect: InterceptorEffectEnum.Style,
    handler(cell, _, next) {
      const style = model.getStyles().getStyleByCell(cell);
      return next(
        style?.stf && style.tb === WrapStrategy.WRAP ? { ...cell, s: { ...style, stf: undefined } } : cell,
      );
    },
  });
  // The formula bar and the editor have the value itself.
  const inEditor = interceptors.writeCellInterceptor.intercept(BEFORE_CELL_EDIT, {
    priority: BEFORE_UNIVERS_OWN,
    handler: (cell, { worksheet, row, col }, next) =>
      next(cell && reformatted.has(cell) ? { ...cell, v: worksheet.getCellRaw(row, col)?.v } : cell),
  });
  return () => {
    inGrid.dispose();
    wrapping.dispose();
    inEditor();
  };
}
