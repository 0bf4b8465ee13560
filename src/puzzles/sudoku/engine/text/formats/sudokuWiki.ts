// SudokuWiki's strings, in a link or by themselves.
import type { Puzzle } from "../../puzzle";
import type { Cage } from "../../rules";
import { chunks } from "../write";
import { type LineFormat, blanks, damaged, regionsBy, whole } from "./format";

export const WIKI = "SudokuWiki";

const windowAt = (corner: number): number[] => [0, 1, 2, 9, 10, 11, 18, 19, 20].map((cell) => corner + cell);

export const WINDOKU: Partial<Puzzle> = {
  rules: [10, 14, 46, 50].map((corner) => ({ kind: "region", cells: windowAt(corner) })),
};

/** Touching cells of one colour are a cage, and one of them has its sum. */
function cagesOf(colours: readonly unknown[], sums: readonly number[]): Cage[] {
  const cages: Cage[] = [];
  const taken = new Set<number>();
  colours.forEach((colour, first) => {
    if (taken.has(first)) return;
    const cage = new Set([first]);
    for (const cell of cage) {
      taken.add(cell);
      const neighbours = [cell - 9, cell + 9, cell % 9 > 0 ? cell - 1 : -1, cell % 9 < 8 ? cell + 1 : -1];
      for (const other of neighbours) if (colours[other] === colour) cage.add(other);
    }
    const cells = [...cage].sort((one, other) => one - other);
    const [sum, ...others] = cells.map((cell) => sums[cell]).filter(Boolean);
    if (!sum || others.length > 0) throw damaged(WIKI);
    cages.push({ sum, cells });
  });
  return cages;
}

const CHARACTERS_PER_CELL: Record<string, number> = { S: 2, X: 2, W: 2, J: 3, L: 4 };

/** A number in base 36 for each cell. Its low ten bits are a given from 1 to 9, or else the player's own. */
export const packedWiki: LineFormat = {
  pattern: /\b([SXWJL])9B([\da-zA-Z]{40,})/,
  read([, type, code]) {
    const cells = whole(WIKI, chunks([...code], CHARACTERS_PER_CELL[type]), 9).map((digits) =>
      parseInt(digits.join(""), 36),
    );
    const givens = cells.map((cell) => (cell % 1024 <= 9 ? cell % 1024 : 0));
    const rest = cells.map((cell) => cell >> 10);
    if (type === "J") return { givens, regions: regionsBy(rest) };
    if (type === "L")
      return {
        givens,
        cages: cagesOf(
          rest.map((bits) => bits >> 6),
          rest.map((bits) => bits % 64),
        ),
      };
    return { givens, ...(type === "X" && { diagonals: true }), ...(type === "W" && WINDOKU) };
  },
};

/** A colour for each cell, a comma, and a sum of two digits for each cell. */
export const wikiKiller: LineFormat = {
  pattern: /killersudoku\.\w+\?bd=(\d{81})(?:,|%2c)(\d{162})/i,
  read: ([, colours, sums]) => ({
    givens: blanks(81),
    cages: cagesOf(
      [...colours],
      chunks([...sums], 2).map((digits) => Number(digits.join(""))),
    ),
  }),
};
