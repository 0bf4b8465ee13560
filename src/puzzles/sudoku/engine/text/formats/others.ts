// The one-line formats that take only a few lines to read.
import { puzzleOfCells, puzzleOfMarks } from "../cells";
import { chunks } from "../write";
import { type LineFormat, blanks, damaged, groupsBy, regionsBy, whole } from "./format";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** `:technique:digit:grid:deleted:…`. A "+" marks a placed digit, and a deleted candidate is digit, row and column. */
export const hodoku: LineFormat = {
  pattern: /^\s*:[\w-]+:\w*:([\d.+]+):([\d ]*)/,
  read([, grid, deleted]) {
    const { givens } = puzzleOfCells(whole("HoDoKu", [...grid.replaceAll("+", "")], 9));
    if (deleted.trim() === "") return { givens };
    const gone = new Set(deleted.split(" "));
    const leftIn = (cell: number): number[] =>
      DIGITS.filter((digit) => !gone.has(`${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`));
    return { givens, candidates: Array.from(givens, (digit, cell) => (digit ? [] : leftIn(cell))) };
  },
};

/** Nine characters for each cell, with each candidate in its own place. */
export const candidateString: LineFormat = {
  pattern: /^\s*((?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81})(\s|$)/,
  read: ([, text]) => puzzleOfMarks(chunks([...text], 9).map((places) => places.map(Number).filter(Boolean))),
};

/** Hexadecimal numbers, two digits after a "-", with g to z for runs of 1 to 20 blanks. The last blanks may be left out. */
export const puzzLink: LineFormat = {
  pattern: /\?sudoku(?:_edit)?\/(?:[a-z][\w:]*\/)?(\d\d?)\/\1\/([\da-z.-]*)/,
  read([, side, code]) {
    const size = Number(side);
    const givens = (code.match(/-..|./g) ?? []).flatMap((token) =>
      token >= "g" ? blanks(parseInt(token, 36) - 15) : parseInt(token.replace("-", ""), 16) || 0,
    );
    return { givens: whole("puzz.link", [...givens, ...blanks(size * size)].slice(0, size * size), size) };
  },
};

/** The file of puzz.link, with "/" for its line ends. The player's answers follow the givens. */
export const pzpr: LineFormat = {
  pattern: /^pzprv3[.\d]*\/sudoku\/(\d\d?)\/(.*)/,
  read([, side, rows]) {
    const size = Number(side);
    const cells = rows.split(/[\s/]+/).filter(Boolean);
    return puzzleOfCells(whole("pzprv3", cells.slice(0, size * size), size));
  },
};

/** A jigsaw's cell is `=givenJregion`. A killer's is `=sum` where a cage begins, and else `+` and that cell. */
export const sumoCue: LineFormat = {
  pattern: /SumoCueV1(\S*)/,
  read([, code]) {
    const cells = whole("SumoCue", [...code.matchAll(/([=+])(\d+)(?:J(\d))?/g)], 9);
    const numbers = cells.map(([, , number]) => Number(number));
    const regions = cells[0][3] && { regions: regionsBy(cells.map(([, , , region]) => region)) };
    if (regions && !code.includes("+")) return { givens: numbers, ...regions };
    const firsts = cells.map(([, sign], cell) => (sign === "=" ? cell : numbers[cell]));
    if (firsts.some((first) => cells[first]?.[1] !== "=")) throw damaged("SumoCue");
    const cages = groupsBy(firsts).map((members) => ({ sum: numbers[firsts[members[0]]], cells: members }));
    return { givens: blanks(81), ...regions, cages };
  },
};

/** JSudoku's killer: for each cell, 256 times its cage's sum plus the cage's number. "d" asks for diagonals. */
export const jSudoku: LineFormat = {
  pattern: /(\d)x(\d):(d?):k:([\d:]*)/,
  read([, rows, columns, diagonals, code]) {
    const size = Number(rows) * Number(columns);
    const keys = whole(
      "JSudoku",
      code
        .split(":")
        .slice(0, size * size)
        .filter(Boolean),
      size,
    ).map(Number);
    const cages = groupsBy(keys).map((cells) => ({ sum: keys[cells[0]] >> 8, cells }));
    return {
      givens: blanks(size * size),
      ...(diagonals && { diagonals: true }),
      cages: cages.filter(({ sum }) => sum > 0),
    };
  },
};
