import { Direction } from "@univerjs/core";
import {
  AddConditionalRuleMutation,
  DeleteConditionalRuleMutation,
  SetConditionalRuleMutation,
} from "@univerjs/sheets-conditional-formatting";
import { FormulaRefRangeService } from "@univerjs/sheets-formula";
import { rulesOf } from "../../../playground/host/api/conditionalFormats";
import { type Area, COLUMNS, width } from "../../../playground/host/model/area";
import type { Sheet } from "../../../playground/host/model/sheet";

/** Has the sheet's conditional formats follow their cells, which Univer does only in its plugin for the screen. */
function followCells(sheet: Sheet) {
  const { injector, unitId } = sheet.workbook;
  const mutation = ({ id }: { id: string }, params: object) => ({
    id,
    params: { unitId, subUnitId: sheet.id, ...params },
  });
  return rulesOf(sheet).map((live) => {
    const old: any = structuredClone(live);
    const formulas = old.rule.subType === "formula" ? [old.rule.value] : [];
    return injector
      .get(FormulaRefRangeService)
      .registerRangeFormula(unitId, sheet.id, old.ranges, formulas, (parts) => {
        // A rule whose range is cut in two can become several.
        const [first, ...others] = parts.map(({ ranges, formulas: [value] }, index) => ({
          ...old,
          cfId: index === 0 ? old.cfId : crypto.randomUUID(),
          ranges,
          rule: { ...old.rule, ...(value && { value }) },
        }));
        if (!first)
          return {
            redos: [mutation(DeleteConditionalRuleMutation, old)],
            undos: [mutation(AddConditionalRuleMutation, { rule: old })],
          };
        return {
          redos: [
            mutation(SetConditionalRuleMutation, { rule: first }),
            ...others.map((rule) => mutation(AddConditionalRuleMutation, { rule })),
          ],
          undos: [
            mutation(SetConditionalRuleMutation, { rule: old }),
            ...others.map(({ cfId }) => mutation(DeleteConditionalRuleMutation, { cfId })),
          ],
        };
      });
  });
}

/** Runs one of two commands that insert or delete, according to whether `area` is whole rows or whole columns. */
export function shift(sheet: Sheet, area: Area, rows: { id: string }, columns: { id: string }) {
  sheet.requireUnprotected();
  const isRows = width(area) === COLUMNS;
  const range = sheet.reach(area);
  const followers = followCells(sheet);
  sheet.run(isRows ? rows : columns, { range, direction: isRows ? Direction.UP : Direction.LEFT });
  followers.forEach((follower) => follower.dispose());
}
