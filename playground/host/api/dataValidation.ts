import {
  DataValidationErrorStyle,
  DataValidationOperator,
  type IDataValidationRule,
  Rectangle,
} from "@univerjs/core";
import { AddDataValidationMutation, RemoveDataValidationMutation } from "@univerjs/data-validation";
import { SheetDataValidationModel } from "@univerjs/sheets-data-validation";
import { lacking } from "../errors";
import { type Area, touches } from "../model/area";
import { assignment } from "../model/history";
import type { Sheet } from "../model/sheet";
import { ApiObject, flag, oneOf, property, readOnly, record, text } from "./object";

type Rule = IDataValidationRule & { ranges: Area[] };
type Terms = Omit<IDataValidationRule, "uid" | "ranges">;

const OPERATORS: Record<string, DataValidationOperator> = {
  Between: DataValidationOperator.BETWEEN,
  NotBetween: DataValidationOperator.NOT_BETWEEN,
  EqualTo: DataValidationOperator.EQUAL,
  NotEqualTo: DataValidationOperator.NOT_EQUAL,
  GreaterThan: DataValidationOperator.GREATER_THAN,
  LessThan: DataValidationOperator.LESS_THAN,
  GreaterThanOrEqualTo: DataValidationOperator.GREATER_THAN_OR_EQUAL,
  LessThanOrEqualTo: DataValidationOperator.LESS_THAN_OR_EQUAL,
};
const ALERTS: Record<string, DataValidationErrorStyle> = {
  Stop: DataValidationErrorStyle.STOP,
  Warning: DataValidationErrorStyle.WARNING,
  Information: DataValidationErrorStyle.INFO,
};
const ANYTHING: Terms = { type: "any", allowBlank: true, showErrorMessage: true, errorStyle: ALERTS.Stop };

const nameIn = (table: Record<string, unknown>, code: unknown): string | undefined =>
  Object.keys(table).find((name) => table[name] === code);

export function validationsOf(sheet: Sheet): Rule[] {
  return sheet.workbook.injector
    .get(SheetDataValidationModel)
    .getRules(sheet.workbook.unitId, sheet.model.getSheetId());
}

/** Gives `areas` these terms, or none, in place of any that they had. */
export function setValidation(sheet: Sheet, areas: Area[], terms: Terms | undefined): void {
  sheet.requireUnprotected();
  const rules = validationsOf(sheet)
    .map((rule) => ({ ...rule, ranges: Rectangle.subtractMulti(rule.ranges, areas) }))
    .filter(({ ranges }) => ranges.length > 0);
  if (terms)
    rules.push({ ...terms, uid: crypto.randomUUID(), ranges: areas.map((area) => sheet.reach(area)) });
  const set = (next: Rule[]): void => {
    sheet.run(RemoveDataValidationMutation, { ruleId: validationsOf(sheet).map(({ uid }) => uid) });
    for (const rule of next) sheet.run(AddDataValidationMutation, { rule });
  };
  sheet.workbook.history.apply(assignment(() => [...validationsOf(sheet)], set, rules));
}

function termsOf({ wholeNumber, ...others }: Record<string, unknown>): Partial<Terms> {
  for (const [kind, value] of Object.entries(others)) if (value) throw lacking(`DataValidation.rule.${kind}`);
  const { formula1, formula2, operator } = record(wholeNumber);
  return {
    type: "whole",
    operator: OPERATORS[oneOf(...Object.keys(OPERATORS))(operator)],
    formula1: String(formula1),
    formula2: formula2 === undefined ? undefined : String(formula2),
  };
}

export function dataValidation(sheet: Sheet, areas: Area[]): ApiObject {
  const found = (): Rule[] => validationsOf(sheet).filter(({ ranges }) => touches(ranges, areas));
  const terms = (): Terms => found()[0] ?? ANYTHING;
  const change = (changed: Partial<Terms>): void => setValidation(sheet, areas, { ...terms(), ...changed });
  const type = (): string => {
    if (found().length === 0) return "None";
    if (Rectangle.subtractMulti(areas, found()[0].ranges).length > 0) return "Inconsistent";
    if (terms().type !== "any" && terms().type !== "whole")
      throw lacking(`validation of type ${terms().type}`);
    return terms().type === "whole" ? "WholeNumber" : "None";
  };
  return new ApiObject("DataValidation", {
    type: readOnly(type),
    rule: property(
      record,
      () => {
        const { formula1, formula2, operator } = terms();
        return type() === "WholeNumber"
          ? { wholeNumber: { formula1, formula2, operator: nameIn(OPERATORS, operator) } }
          : {};
      },
      (rule) => change(termsOf(rule)),
    ),
    errorAlert: property(
      record,
      () => {
        const { error = "", errorTitle = "", errorStyle, showErrorMessage } = terms();
        return {
          message: error,
          title: errorTitle,
          style: nameIn(ALERTS, errorStyle),
          showAlert: showErrorMessage,
        };
      },
      ({ message = "", title = "", style = "Stop", showAlert = true }) =>
        change({
          error: text(message),
          errorTitle: text(title),
          errorStyle: ALERTS[oneOf(...Object.keys(ALERTS))(style)],
          showErrorMessage: flag(showAlert),
        }),
    ),
    ignoreBlanks: property(
      flag,
      () => terms().allowBlank,
      (allowBlank) => change({ allowBlank }),
    ),
    clear: () => setValidation(sheet, areas, undefined),
  });
}
