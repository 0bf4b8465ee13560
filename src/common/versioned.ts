// Versioned JSON, `{"version": 2, ...fields}`: how all that we store is written, wherever it is kept.
import { type GenericSchema, parse } from "valibot";

export type Loaded<Value> =
  | { readonly status: "ok"; readonly value: Value }
  | { readonly status: "absent" | "damaged" | "newer"; readonly value?: undefined };

/** Turns the fields of one version into those of the next. It throws if they are not of its version. */
export type Upgrade = (fields: Record<string, unknown>) => object;

export interface StoredFormat<Value> {
  /** The fields of the latest version. */
  readonly schema: GenericSchema<unknown, Value>;
  /** The first turns version 1 into 2, and so on. A format with none is at version 1. */
  readonly upgrades?: readonly Upgrade[];
  /** For fields that a stored value lacks, so that adding one needs no new version. */
  readonly defaults?: Partial<Value>;
}

const latestVersion = ({ upgrades = [] }: StoredFormat<unknown>): number => upgrades.length + 1;

export function encode<Value extends object>(format: StoredFormat<Value>, value: Value): string {
  return JSON.stringify({ version: latestVersion(format), ...value });
}

export function decode<Value>(format: StoredFormat<Value>, json: string | null | undefined): Loaded<Value> {
  if (json === undefined || json === null) return { status: "absent" };
  const { schema, upgrades = [], defaults } = format;
  try {
    const { version, ...stored } = JSON.parse(json);
    if (!Number.isInteger(version) || version < 1) return { status: "damaged" };
    if (version > latestVersion(format)) return { status: "newer" };
    const fields = upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), stored);
    return { status: "ok", value: parse(schema, { ...defaults, ...fields }) };
  } catch {
    return { status: "damaged" };
  }
}

/** Never save over such a value: it may be all that a person has of it. */
export const isUnreadable = ({ status }: Loaded<unknown>): boolean =>
  status === "damaged" || status === "newer";
