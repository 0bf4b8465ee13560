// What `writePuzzle` writes for any puzzle but a classic one.
import type { Puzzle } from "../../puzzle";
import { SYMBOLS } from "../write";
import { type LineFormat, damaged, whole } from "./format";

const NAME = "Cell Puzzles";

const digitsOf = (symbols: string): number[] => [...symbols].map((symbol) => SYMBOLS.indexOf(symbol));

function readPart(part: string, size: number): Partial<Puzzle> {
  const [name, value = ""] = part.split(":");
  const items = value.split("_");
  if (name === "diagonals") return { diagonals: true };
  if (name === "regions") return { regions: whole(NAME, digitsOf(value), size).map((region) => region - 1) };
  if (name === "marks") return { candidates: whole(NAME, items, size).map(digitsOf) };
  const cages = items.filter(Boolean);
  if (name !== "cages" || !cages.every((cage) => /^\d+=\d[\d+]*$/.test(cage))) throw damaged(NAME);
  const numbers = cages.map((cage) => cage.split(/[=+]/).map(Number));
  return { cages: numbers.map(([sum, ...cells]) => ({ sum, cells })) };
}

export const own: LineFormat = {
  pattern: /(?:^|[^.\dA-G])([.\dA-G]+)~((?:regions|diagonals|cages|marks)[\w:=+~]*)/,
  read([, givens, parts]) {
    const size = Math.round(Math.sqrt(givens.length));
    const puzzle = { givens: whole(NAME, digitsOf(givens.replaceAll("0", ".")), size) };
    return parts.split("~").reduce<Puzzle>((read, part) => ({ ...read, ...readPart(part, size) }), puzzle);
  },
};
