// The shape of the object model: each class is a table of its members, named as in Microsoft's reference.
import { invalidArgument, itemNotFound } from "../errors";

export interface Property {
  get(): unknown;
  set?(value: unknown): void;
}

/** A property that leads to another object, such as `range.format`. */
export interface Link {
  object(): ApiObject | null;
}

/** Omitted arguments arrive as undefined. One that gives an object gives null for a "null object". */
export type Method = (...parameters: unknown[]) => unknown;

export type Members = Record<string, Property | Link | Method>;

export class ApiObject {
  constructor(
    readonly className: string,
    readonly members: Members,
    readonly traits: {
      /** What lets the client find this object again in a later batch. */
      identity?: () => { Id: string } | { _Id: string | number };
      items?: () => ApiObject[];
      /** What the object stands for, where it can be another member's argument. */
      subject?: unknown;
    } = {},
  ) {}
}

export const link = (object: () => ApiObject | null): Link => ({ object });
export const readOnly = (get: () => unknown): Property => ({ get });

/** Checks an argument and gives it its type. */
export type Check<Value> = (value: unknown) => Value;

export function property<Value>(
  check: Check<Value>,
  get: () => unknown,
  set: (value: Value) => void,
): Property {
  return { get, set: (value) => set(check(value)) };
}

function checked<Value>(expected: string, isValid: (value: unknown) => boolean): Check<Value> {
  return (value) => {
    if (!isValid(value)) throw invalidArgument(`Expected ${expected}, not ${JSON.stringify(value)}.`);
    return value as Value;
  };
}

export const text = checked<string>("a string", (value) => typeof value === "string");
export const flag = checked<boolean>("a boolean", (value) => typeof value === "boolean");
export const integer = checked<number>("an integer", Number.isInteger);
export const record = checked<Record<string, unknown>>(
  "an object",
  (value) => !!value && typeof value === "object",
);

export const between = (least: number, most: number): Check<number> =>
  checked(`${least} to ${most}`, (value) => typeof value === "number" && value >= least && value <= most);

export const oneOf = <Name extends string>(...names: Name[]): Check<Name> =>
  checked(names.join(" or "), (value) => names.includes(value as Name));

const NAMED_COLOURS: Record<string, string> = {
  black: "#000000",
  white: "#FFFFFF",
  red: "#FF0000",
  green: "#008000",
  blue: "#0000FF",
  yellow: "#FFFF00",
  orange: "#FFA500",
  purple: "#800080",
  gray: "#808080",
};

export const colour: Check<string> = (value) => {
  const hex = NAMED_COLOURS[text(value).toLowerCase()] ?? /^#?([\da-f]{6})$/i.exec(text(value))?.[1];
  if (!hex) throw invalidArgument(`"${value}" is not a colour.`);
  return `#${hex.replace("#", "").toUpperCase()}`;
};

/** A collection with the members that nearly all of them have. */
export function collection(
  className: string,
  items: () => ApiObject[],
  find: (key: unknown) => ApiObject | null,
  members: Members,
): ApiObject {
  const usual: Members = {
    getCount: () => items().length,
    getItem: (key) => find(key) ?? itemNotFound(`${key} in the ${className}`),
    getItemOrNullObject: find,
    getItemAt: (index) => items()[integer(index)] ?? itemNotFound(`item ${index} in the ${className}`),
  };
  return new ApiObject(className, { ...usual, ...members }, { items });
}
