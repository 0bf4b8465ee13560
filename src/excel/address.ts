// Addresses as Excel gives them. The geometry of areas is shared with layouts.
import { type Area, areaOf } from "../print/layout/area";

export * from "../print/layout/area";

const QUOTED_SHEET = /'(?:[^']|'')*'!/g;

/** Reads any address that Excel gives: with a sheet prefix, `$`, several areas, or whole rows and columns. */
export function parseAreas(address: string): Area[] {
  // A quoted sheet name can hold commas and colons, so it goes first.
  return address
    .replace(QUOTED_SHEET, "")
    .split(/[,;]/)
    .map((part) => areaOf(part.slice(part.lastIndexOf("!") + 1)));
}
