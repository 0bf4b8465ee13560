// Where an add-in keeps its state: a workbook's settings and a sheet's custom properties.
import { invalidArgument, itemNotFound } from "../errors";
import type { Workbook } from "../model/workbook";
import type { Pair } from "../model/extras";
import type { Sheet } from "../model/sheet";
import { ApiObject, collection, readOnly, text } from "./object";

// Reports of the limit differ; this is the lowest.
const MOST_SETTINGS_CHARACTERS = 1_000_000;
const LONGEST_KEY = 255;

interface Store {
  read(): Pair[];
  write(pairs: Pair[]): void;
  /** The form in which two keys are compared. */
  fold(key: string): string;
}

function pairs(className: string, { read, write, fold }: Store): ApiObject {
  const lookUp = (key: string): Pair | undefined => read().find((pair) => fold(pair.key) === fold(key));
  const put = (key: string, value: unknown): void => {
    const old = lookUp(key);
    write(old ? read().map((pair) => (pair === old ? { key, value } : pair)) : [...read(), { key, value }]);
  };
  const item = (key: string): ApiObject => {
    const pair = (): Pair => lookUp(key) ?? itemNotFound(key);
    return new ApiObject(
      className,
      {
        key: readOnly(() => pair().key),
        value: { get: () => pair().value, set: (value) => put(pair().key, value) },
        delete: () => write(read().filter((other) => other !== pair())),
      },
      { identity: () => ({ _Id: key }) },
    );
  };
  const find = (key: unknown): ApiObject | null => (lookUp(text(key)) ? item(text(key)) : null);
  return collection(`${className}Collection`, () => read().map(({ key }) => item(key)), find, {
    add(key, value) {
      if (!text(key)) throw invalidArgument("The key is empty.");
      put(text(key), value);
      return item(text(key));
    },
  });
}

export function settings(workbook: Workbook): ApiObject {
  return pairs("Setting", {
    read: () => workbook.extras.settings,
    fold: (key) => key,
    write(all) {
      if (JSON.stringify(all).length > MOST_SETTINGS_CHARACTERS)
        throw invalidArgument("The settings are too large.");
      workbook.update("settings", all);
    },
  });
}

export function customProperties(sheet: Sheet): ApiObject {
  return pairs("WorksheetCustomProperty", {
    read: () => sheet.extras.properties,
    fold: (key) => key.toLowerCase(),
    write(all) {
      if (sheet.workbook.switches.protectionBlocksProperties) sheet.requireUnprotected();
      for (const { key, value } of all) {
        if (key.length > LONGEST_KEY) throw invalidArgument("A key has 255 characters at most.");
        text(value);
      }
      sheet.update("properties", all);
    },
  });
}
