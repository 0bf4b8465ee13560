import { PuzzleError } from "../../../../common/errors";
import { coordinatesOf, PRESETS, cutIntoRows } from "../board";
import { refusal, requireReadableLength } from "./faults";
import { badSign, tidyLinesOf, readSignGrid } from "./grid";

export interface PastedPosition {
  /** As `analyze` takes it. */
  readonly view: string[];
  /** The total that the text gives, or else the usual one for a board of its size. */
  readonly mines?: number;
  /** The flagged cells. They count as covered, since a flag can be wrong. */
  readonly flags: number[];
}

const COVERED_SIGNS = [..."#?HXU■□◻⬜"];
export const FLAG_SIGNS = [..."F⚑🚩!*M"];
/** Some programs write these for a covered cell, and others for an empty one. */
const BLANK_SIGNS = ["", ..."._-·・"];
const SIGNS = [...COVERED_SIGNS, ...FLAG_SIGNS, ...BLANK_SIGNS, "012345678"].join("");

/** Reads a game under way, as other programs and people write it. */
export function readPosition(text: string): PastedPosition {
  if (typeof text !== "string") {
    throw new PuzzleError("bad-argument", "text must be a string", { details: { argument: "text" } });
  }
  requireReadableLength(text.length);
  const { rows, header } = readSignGrid(tidyLinesOf(text), SIGNS);
  const size = { width: rows[0].length, height: rows.length };
  const signs = rows.flat();
  const covered = coveredSigns(signs);
  const cells = signs.map((sign, cell) => {
    if (covered.includes(sign) || FLAG_SIGNS.includes(sign)) return "#";
    if (!BLANK_SIGNS.includes(sign)) return sign;
    const { row, column } = coordinatesOf(size, cell);
    if (signs.includes("0")) throw badSign(rows, row, column);
    return "0";
  });
  if (!cells.includes("#")) throw refusal({ cause: "nothing-covered" });
  const usual = Object.values(PRESETS).find(
    ({ width, height }) => width * height === signs.length && (width === size.width || height === size.width),
  );
  return {
    view: cutIntoRows(size, cells.join("")),
    mines: header.mines ?? usual?.mines,
    flags: signs.flatMap((sign, cell) => (FLAG_SIGNS.includes(sign) ? cell : [])),
  };
}

/** A blank sign means covered only where nothing else does. Of two, the space or the dot is the empty cell. */
function coveredSigns(signs: readonly string[]): string[] {
  if (signs.some((sign) => COVERED_SIGNS.includes(sign))) return COVERED_SIGNS;
  return BLANK_SIGNS.filter((sign) => signs.includes(sign)).slice(-1);
}
