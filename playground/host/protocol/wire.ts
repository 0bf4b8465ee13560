// The formats in which office.js talks to Excel for Windows.
export interface SafeArray {
  toArray(): unknown[];
  dimensions(): number;
}

export const safe = (items: unknown[]): SafeArray => ({ toArray: () => items, dimensions: () => 1 });

export type Callback = (result: SafeArray) => void;
export type Handler = (channel: number, payload: SafeArray) => void;

export const Method = { batch: 93, commandCompleted: 94, openBrowserWindow: 102 } as const;
export const Channel = { fromDialog: 10, toDialog: 12, messages: 33, commands: 39 } as const;
export const Category = { functions: 1, shortcuts: 2, events: 65_536 } as const;
export const Status = {
  ok: 0,
  failed: 5001,
  editing: 5004,
  requestTooLarge: 5103,
  replyTooLarge: 5104,
} as const;
export const Flag = { write: 1, delayForCellEdit: 64 } as const;
export const PathType = {
  workbook: 1,
  service: 2,
  method: 3,
  property: 4,
  indexer: 5,
  reference: 6,
} as const;
export const ActionType = { instantiate: 1, query: 2, call: 3, set: 4, trace: 5 } as const;

export interface ArgumentInfo {
  Arguments?: unknown[];
  /** For each argument, the path of the object that it stands for, or 0. */
  ReferencedObjectPathIds?: number[];
}

export interface ObjectPath {
  Id: number;
  ObjectPathType: number;
  Name: string;
  ParentObjectPathId?: number;
  ArgumentInfo?: ArgumentInfo;
}

export interface Action {
  Id: number;
  ActionType: number;
  Name: string;
  ObjectPathId: number;
  ArgumentInfo?: ArgumentInfo;
  QueryInfo?: { Select?: string[]; Expand?: string[]; Top?: number; Skip?: number };
}

export interface Request {
  Actions: Action[];
  ObjectPaths: Record<number, ObjectPath>;
}

// The client sets these two under the names that they had in preview.
const OLD_NAMES: Record<string, string> = { Gridlines: "showGridlines", Headings: "showHeadings" };

/** Names travel in PascalCase. */
export const memberName = (name: string): string =>
  OLD_NAMES[name] ?? name.charAt(0).toLowerCase() + name.slice(1);
export const wireName = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
