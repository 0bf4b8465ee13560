// Custom functions. As in Excel, a cell shows #BUSY! while the add-in works, and the rest of the sheet goes on.
import { FunctionType, IDescriptionService, IFunctionService } from "@univerjs/engine-formula";
import { areaAt, mapCells } from "../model/area";
import { readCells } from "../model/cells";
import { Sheet } from "../model/sheet";
import { Signal, pause } from "../signal";
import type { FunctionsMetadata } from "../types";
import {
  type Definition,
  FormulaFunction,
  type Outcome,
  type Place,
  type Reference,
} from "./formulaFunction";
import type { Runtime, RuntimeOwner } from "./runtime";
import { Category } from "./wire";

const INVOKE = 1000;
const CANCEL = 1001;
const MOST_RESULT_CHARACTERS = 5_000_000;
// By the client's own codes; any other is #VALUE!.
const ERRORS: Record<number, string> = { 1: "#N/A", 5: "#DIV/0!", 6: "#NUM!", 8: "#NULL!", 9: "#NAME?" };

interface Call extends Place {
  id: number;
  definition: Definition;
  parameters: unknown[];
  /** For a function that asks for them: each argument's address, or "" where it is no reference. */
  addresses?: string[];
  /** Its arguments and, where it may read their cells, what those hold. */
  inputs: string;
  /** The cell's formula when the call was made. */
  formula: unknown;
  /** The last calculation that asked for it. */
  round: number;
  sentTo?: Runtime;
  outcome?: Outcome;
}

const keyOf = ({ sheetId, row, column }: Place): string => `${sheetId}/${row}/${column}`;

export class Functions {
  private readonly byCell = new Map<string, Call[]>();
  private readonly unanswered = new Map<number, Call>();
  private readonly cleanUps: (() => void)[] = [];
  private readonly ended = new Signal();
  private calls = 0;
  private round = 0;
  private isTidying = false;

  constructor(
    private readonly excel: Pick<RuntimeOwner, "workbook" | "runtimeChanged" | "during"> & {
      runtime?: Runtime;
    },
  ) {
    excel.runtimeChanged.listen(() => this.tidySoon());
  }

  /** How many calls the running add-in has yet to answer. */
  get waiting(): number {
    return this.excel.runtime?.takesFunctions ? this.unanswered.size : 0;
  }

  allAnswered(): Promise<void> {
    return this.ended.until(() => this.waiting === 0);
  }

  register(namespace: string, { functions }: FunctionsMetadata): void {
    const { injector, calculation, switches } = this.excel.workbook;
    const service = injector.get(IFunctionService);
    for (const definition of functions) {
      const name = `${namespace}.${definition.name}`.toUpperCase();
      service.registerExecutors(
        new FormulaFunction(name, definition, switches, (place, values, references) =>
          this.ask(definition, place, values, references),
        ),
      );
      service.deleteFormulaAstCacheKey(name);
      const description = injector.get(IDescriptionService).registerDescriptions([
        {
          functionName: name,
          functionType: FunctionType.User,
          description: definition.description ?? "",
          abstract: definition.description ?? "",
          functionParameter: definition.parameters.map(({ name, description: detail = "", optional }) => ({
            name,
            detail,
            example: "",
            require: optional ? 0 : 1,
            repeat: 0,
          })),
        },
      ]);
      this.cleanUps.push(
        () => description.dispose(),
        () => service.unregisterExecutors(name),
      );
    }
    calculation.recalculateAll();
  }

  /** The message that came with the error in a cell. */
  messageAt(place: Place): string | undefined {
    return this.byCell.get(keyOf(place))?.find(({ outcome }) => outcome?.message)?.outcome?.message;
  }

  accept(results: unknown[][]): void {
    const answered: Call[] = [];
    for (const [id, succeeded, value, code] of results) {
      const call = this.unanswered.get(Number(id));
      if (!call) continue;
      this.unanswered.delete(call.id);
      call.outcome = outcomeOf(Boolean(succeeded), value, Number(code));
      const sheet = this.excel.workbook.find(call.sheetId);
      if (!sheet) continue;
      if (Array.isArray(value) && Array.isArray(value[0]))
        sheet.makeRoom(call.row + value.length, call.column + value[0].length);
      answered.push(call);
    }
    this.ended.send();
    this.excel.workbook.calculation.recalculate(
      answered.map(({ sheetId, row, column }) => ({ sheetId, range: areaAt(row, column) })),
    );
  }

  /** Once the calculation under way has ended, cancels the calls that no cell wants and sends the new ones. */
  tidySoon(): void {
    if (this.isTidying || this.byCell.size === 0) return;
    this.isTidying = true;
    const tidy = async (): Promise<void> => {
      await pause();
      await this.excel.workbook.calculation.finished();
      this.isTidying = false;
      this.round++;
      this.dropUnwanted();
      this.ended.send();
      const { runtime } = this.excel;
      for (const call of this.unanswered.values()) {
        if (!runtime?.takesFunctions || call.sentTo === runtime) continue;
        call.sentTo = runtime;
        const flags = call.definition.options?.cancelable ? 1 : 0;
        runtime.send(Category.functions, INVOKE, "", [
          call.id,
          call.definition.id,
          call.parameters,
          null,
          flags,
          call.addresses,
        ]);
      }
    };
    void this.excel.during(tidy());
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private formulaAt({ sheetId, row, column }: Place): unknown {
    const { workbook } = this.excel;
    return (
      workbook.model.getSheetBySheetId(sheetId) &&
      readCells(new Sheet(workbook, sheetId)).formula(row, column)
    );
  }

  private ask(
    definition: Definition,
    place: Place,
    parameters: unknown[],
    references: (Reference | undefined)[],
  ): Outcome | undefined {
    const calls = this.byCell.get(keyOf(place)) ?? [];
    const sheetOf = ({ sheetId }: Reference): Sheet => new Sheet(this.excel.workbook, sheetId);
    const addresses = definition.options?.requiresParameterAddresses
      ? references.map((reference) => (reference ? sheetOf(reference).fullAddress([reference.area]) : ""))
      : undefined;
    // Typing 0 into an empty cell calls the function again, although its arguments are the same.
    const types = references.map(
      (reference) => reference && mapCells(reference.area, readCells(sheetOf(reference)).type),
    );
    const inputs = JSON.stringify([parameters, addresses, types]);
    let call = calls.find((old) => old.definition === definition && old.inputs === inputs);
    if (!call) {
      call = {
        ...place,
        id: ++this.calls,
        definition,
        parameters,
        addresses,
        inputs,
        formula: undefined,
        round: 0,
      };
      this.byCell.set(keyOf(place), [...calls, call]);
      this.unanswered.set(call.id, call);
    }
    Object.assign(call, { round: this.round, formula: this.formulaAt(place) });
    this.tidySoon();
    return call.outcome;
  }

  private dropUnwanted(): void {
    for (const [key, calls] of this.byCell) {
      const latest = Math.max(...calls.map(({ round }) => round));
      const formula = this.formulaAt(calls[0]);
      const wanted = calls.filter((call) => call.round === latest && call.formula === formula);
      for (const call of calls) {
        if (wanted.includes(call) || !this.unanswered.delete(call.id)) continue;
        if (call.definition.options?.cancelable)
          call.sentTo?.send(Category.functions, CANCEL, "", { invocationId: call.id });
      }
      if (wanted.length > 0) this.byCell.set(key, wanted);
      else this.byCell.delete(key);
    }
  }
}

function outcomeOf(succeeded: boolean, value: unknown, code: number): Outcome {
  // An error that is returned, rather than thrown, arrives as a value.
  const returned = value as { valueType?: string; code: string; message?: string } | null;
  if (succeeded && returned?.valueType !== "CustomFunctionError") {
    return JSON.stringify(value).length > MOST_RESULT_CHARACTERS ? { error: "#VALUE!" } : { value };
  }
  const [error, message] = succeeded
    ? [returned!.code, returned!.message]
    : [ERRORS[code] ?? "#VALUE!", String(value ?? "")];
  return { error, message: error === "#VALUE!" || error === "#N/A" ? message : undefined };
}
