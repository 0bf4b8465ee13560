import { type StoredFormat, type Loaded, decode, encode, isUnreadable } from "../common/versioned";
import type { Words } from "../common/words";
import type { ActionContext } from "./actionContext";
import { customProperty } from "./queries";
import { Refusal } from "./refusal";
import type { Query, SheetProxy } from "./roundTrip";
import { type Operation, operation, textBytes } from "./operations";

export { type Loaded, isUnreadable };

/** A versioned value under one key. */
export interface Stored<Value> {
  readonly query: Query<Loaded<Value>>;
  /** Gives the operation that puts the value back as it is now, readable or not. */
  readonly backup: Query<Operation>;
  /** Never save over a damaged or newer value: it may be all that a person has of it. */
  save(value: Value): Operation;
  /** Fails where there is no value. */
  readonly remove: Operation;
}

interface Place {
  /** A sheet's custom properties, which travel with the sheet, or the workbook's settings. */
  readonly home: "sheet" | "workbook";
  readonly key: string;
}

export function stored<Value extends object>(format: Place & StoredFormat<Value>): Stored<Value> {
  const { home, key } = format;
  const collection = (
    sheet: SheetProxy,
  ): Excel.WorksheetCustomPropertyCollection | Excel.SettingCollection =>
    home === "sheet" ? sheet.worksheet.customProperties : sheet.workbook.settings;
  const put = (json: string): Operation =>
    operation(3, (sheet) => collection(sheet).add(key, json), textBytes(String(json)));
  const remove = operation(3, (sheet) => collection(sheet).getItem(key).delete());
  const reading =
    <Result>(interpret: (json: string | undefined) => Result): Query<Result> =>
    (sheet) => {
      const json = home === "sheet" ? customProperty(sheet.worksheet, key) : setting(sheet.workbook, key);
      return () => interpret(json());
    };
  return {
    query: reading((json) => decode(format, json)),
    backup: reading((json) => (json === undefined ? remove : put(json))),
    save: (value) => put(encode(format, value)),
    remove,
  };
}

function setting(workbook: Excel.Workbook, key: string): () => string | undefined {
  const item = workbook.settings.getItemOrNullObject(key).load("value");
  return () => (item.isNullObject ? undefined : item.value);
}

/** For state that an action can do without: it goes on, and its message says what could not be read. */
export function noteIfUnreadable(context: ActionContext, loaded: Loaded<unknown>, what: string): void {
  const problem = unreadable(context.words, loaded, what);
  if (problem) context.notes.add(problem.message);
}

/** Why stored state cannot be used, or undefined if it can. `what` names it in the person's language. */
export function unreadable(words: Words, loaded: Loaded<unknown>, what: string): Refusal | undefined {
  if (loaded.status === "damaged") return new Refusal("damaged-state", words.excel.damagedState(what));
  if (loaded.status === "newer") return new Refusal("newer-state", words.excel.newerState(what));
  return undefined;
}
