// Addresses as Excel gives them. The geometry of areas is shared with layouts.
import { type Area, addressOf, bounding } from "../sheet/area";

export * from "../sheet/area";

export const WHOLE_SHEET: Area = { row: 0, column: 0, rows: 1_048_576, columns: 16_384 };

const QUOTED_SHEET = /'(?:[^']|'')*'!/g;
const CORNER = /^([A-Z]{1,3})?(\d{1,7})?$/;

/** Reads any address that Excel gives: with a sheet prefix, `$`, several areas, or whole rows and columns. */
export function parseAreas(address: string): Area[] {
  // A quoted sheet name can hold commas and colons, so it goes first.
  return address
    .replace(QUOTED_SHEET, "")
    .split(/[,;]/)
    .map((part) => areaOf(part.slice(part.lastIndexOf("!") + 1)));
}

/** One area without a sheet prefix, such as `B3:J11`, `$C$5` or `C:C`. */
export function areaOf(address: string): Area {
  const corners = address.replaceAll("$", "").trim().toUpperCase().split(":");
  return bounding(
    corners.map((corner) => {
      const [whole, letters, digits] = CORNER.exec(corner) ?? [];
      if (!whole) throw new Error(`Not an address: ${address}`);
      return {
        ...WHOLE_SHEET,
        ...(digits && { row: Number(digits) - 1, rows: 1 }),
        ...(letters && { column: columnIndex(letters), columns: 1 }),
      };
    }),
  );
}

function columnIndex(letters: string): number {
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

const MOST_NAMED = 8;

/** Addresses for a message, cut short where there are many. */
export function listAddresses(areas: readonly Area[]): string {
  const named = areas.slice(0, MOST_NAMED).map(addressOf).join(", ");
  return areas.length > MOST_NAMED ? `${named}, …` : named;
}
