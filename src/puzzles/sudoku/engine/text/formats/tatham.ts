// A game id of Simon Tatham's Solo: parameters, a colon, and then the givens, a jigsaw's walls, and a killer's walls
// and sums, with commas between them.
import type { Puzzle } from "../../puzzle";
import { BOXES } from "../../units";
import { type LineFormat, blanks, damaged, groupsBy, regionsBy, whole } from "./format";

const NAME = "Solo";

/** The letter a stands for 1, and so on. */
const countOf = (letter: string): number => parseInt(letter, 36) - 9;

/** Numbers, with a letter for each run of blanks. */
function numbersIn(code: string, size: number): number[] {
  const tokens = code.match(/\d+|[a-z]/g) ?? [];
  return whole(
    NAME,
    tokens.flatMap((token) => (token >= "a" ? blanks(countOf(token)) : Number(token))),
    size,
  );
}

/**
 * Each cell's area. The code lists the edges between neighbours, first along the rows and then down the columns. A
 * letter is so many open edges and then a wall, "_" is a wall alone, and "z" is 25 open edges with no wall.
 */
function areasIn(code: string, size: number): number[] {
  const open = (count: number): string => "o".repeat(count);
  const edges = code.replace(/[a-z]/g, (letter) => (letter === "z" ? open(25) : `${open(countOf(letter))}_`));
  const alongRows = size * (size - 1);
  // The last wall is not an edge: it only ends the last run.
  if (edges.length !== 2 * alongRows + 1) throw damaged(NAME);
  let areas = blanks(size * size).map((_, cell) => cell);
  [...edges.slice(0, -1)].forEach((edge, index) => {
    if (edge !== "o") return;
    const [line, place] = [Math.floor((index % alongRows) / (size - 1)), index % (size - 1)];
    const [first, step] = index < alongRows ? [line * size + place, 1] : [place * size + line, size];
    const [kept, joined] = [areas[first], areas[first + step]];
    areas = areas.map((area) => (area === joined ? kept : area));
  });
  return areas;
}

export const tatham: LineFormat = {
  pattern: /(?:^|[\s#"',;])(\d\d?)(?:x(\d\d?)|(?=j))([a-z][a-z\d]*)?(?::|%3A)(\w+(?:(?:,|%2C)\w+){0,3})/,
  read([, first, second = "1", flags = "", codes]) {
    const [rows, columns] = [Number(first), Number(second)];
    const size = rows * columns;
    const parts = codes.split(/,|%2C/);
    const next = (): string => parts.shift() ?? "";
    const puzzle: Puzzle = { givens: numbersIn(next(), size) };
    const boxOf = (cell: number): string =>
      `${Math.floor(cell / size / rows)} ${Math.floor((cell % size) / columns)}`;
    if (flags.includes("j")) puzzle.regions = regionsBy(areasIn(next(), size));
    else if (BOXES[size]?.rows !== rows)
      puzzle.regions = regionsBy(blanks(size * size).map((_, cell) => boxOf(cell)));
    if (flags.includes("x")) puzzle.diagonals = true;
    if (!flags.includes("k")) return puzzle;
    const cages = groupsBy(areasIn(next(), size));
    const sums = numbersIn(next(), size);
    return {
      ...puzzle,
      cages: cages.map((cells) => ({ sum: Math.max(...cells.map((cell) => sums[cell])), cells })),
    };
  },
};
