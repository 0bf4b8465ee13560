import {
  ArrayValueObject,
  BaseFunction,
  type BaseReferenceObject,
  type BaseValueObject,
  BooleanValueObject,
  type ErrorType,
  ErrorValueObject,
  NumberValueObject,
  StringValueObject,
} from "@univerjs/engine-formula";
import type { Area } from "../model/area";
import type { Switches } from "../switches";
import type { FunctionsMetadata } from "../types";

export type Definition = FunctionsMetadata["functions"][number];
type Parameter = Definition["parameters"][number];

export interface Place {
  sheetId: string;
  row: number;
  column: number;
}

/** The cells that an argument refers to. */
export interface Reference {
  sheetId: string;
  area: Area;
}

export interface Outcome {
  value?: unknown;
  error?: string;
  message?: string;
}

const BUSY = "#BUSY!";
const error = (code: string): BaseValueObject => ErrorValueObject.create(code as ErrorType);

/** Ends a call before it reaches the add-in. */
class EarlyResult {
  constructor(readonly result: BaseValueObject) {}
}

function toFormulaValue(value: unknown): BaseValueObject {
  if (typeof value === "string") return StringValueObject.create(value);
  if (typeof value === "boolean") return BooleanValueObject.create(value);
  if (typeof value === "number" || value === null) return NumberValueObject.create(value ?? 0);
  return error((value as { code?: string }).code ?? "#VALUE!");
}

function toResult(value: unknown, isMatrix: boolean): BaseValueObject {
  if (!Array.isArray(value)) return isMatrix ? error("#VALUE!") : toFormulaValue(value);
  const columnCount = value[0]?.length;
  if (!isMatrix || !columnCount || !value.every((row) => Array.isArray(row) && row.length === columnCount))
    return error("#VALUE!");
  const calculateValueList = value.map((row: unknown[]) => row.map(toFormulaValue));
  if (value.length === 1 && columnCount === 1) return calculateValueList[0][0];
  return ArrayValueObject.create({
    calculateValueList,
    rowCount: value.length,
    columnCount,
    unitId: "",
    sheetId: "",
    row: -1,
    column: -1,
  });
}

/** A custom function as Univer's engine sees it. It converts arguments and results as Excel does. */
export class FormulaFunction extends BaseFunction {
  constructor(
    name: string,
    private readonly definition: Definition,
    private readonly switches: Switches,
    /** Gives nothing until the add-in has answered. */
    private readonly ask: (
      place: Place,
      parameters: unknown[],
      references: (Reference | undefined)[],
    ) => Outcome | undefined,
  ) {
    super(name);
    this.minParams = definition.parameters.filter(({ optional }) => !optional).length;
    this.maxParams = definition.parameters.length;
    this.needsReferenceObject = definition.options?.requiresParameterAddresses ?? false;
  }

  override calculate(...variants: BaseValueObject[]): BaseValueObject {
    const references = variants.map((variant) =>
      variant.isReferenceObject() ? (variant as unknown as BaseReferenceObject) : undefined,
    );
    const given = variants.map((variant, index) => references[index]?.toArrayValueObject() ?? variant);
    try {
      const parameters = this.definition.parameters.map((parameter, index) =>
        this.argument(parameter, given[index]),
      );
      const outcome = this.ask(
        { sheetId: this.subUnitId!, row: this.row, column: this.column },
        parameters,
        this.definition.parameters.map((_, index) => {
          const reference = references[index];
          return reference && { sheetId: reference.getSheetId(), area: reference.getRangePosition() };
        }),
      );
      if (!outcome) return StringValueObject.create(BUSY);
      return outcome.error
        ? error(outcome.error)
        : toResult(outcome.value, this.definition.result?.dimensionality === "matrix");
    } catch (thrown) {
      if (thrown instanceof EarlyResult) return thrown.result;
      throw thrown;
    }
  }

  private argument({ dimensionality, type }: Parameter, given: BaseValueObject | undefined): unknown {
    if (!given || (!given.isArray() && given.isNull())) return null;
    const array = given.isArray() ? (given as ArrayValueObject) : undefined;
    const rows = Array.from({ length: array?.getRowCount() ?? 1 }, (_, row) =>
      Array.from({ length: array?.getColumnCount() ?? 1 }, (_, column) =>
        this.cell(array ? array.get(row, column) || undefined : given, type),
      ),
    );
    if (dimensionality === "matrix") return rows;
    if (rows.length > 1 || rows[0].length > 1) throw new EarlyResult(error("#VALUE!"));
    return rows[0][0];
  }

  private cell(cell: BaseValueObject | undefined, type = "any"): unknown {
    if (!cell || cell.isNull())
      return type === "string" && this.switches.blankArgument === 0 ? "" : this.switches.blankArgument;
    const value = cell.getValue();
    if (cell.isError() || value === BUSY) throw new EarlyResult(cell);
    if (type === "string") return typeof value === "boolean" ? String(value).toUpperCase() : String(value);
    if (type === "any" || typeof value === type) return value;
    if (typeof value === "string" && (!value.trim() || Number.isNaN(Number(value))))
      throw new EarlyResult(error("#VALUE!"));
    return type === "boolean" ? Boolean(Number(value)) : Number(value);
  }
}
