// What `writePuzzle` writes for any puzzle but a classic one.
import type { Puzzle } from "../../puzzle";
import { withRulePart } from "../../rules/text";
import { SYMBOLS } from "../write";
import { type LineFormat, damaged, whole } from "./format";

const NAME = "Cell Puzzles";

const digitsOf = (symbols: string): number[] => [...symbols].map((symbol) => SYMBOLS.indexOf(symbol));

function withPart(read: Puzzle, part: string, size: number): Puzzle {
  if (part.startsWith("marks:")) {
    return { ...read, candidates: whole(NAME, part.slice("marks:".length).split("_"), size).map(digitsOf) };
  }
  const puzzle = withRulePart(read, part);
  if (!puzzle) throw damaged(NAME);
  if (puzzle.regions) whole(NAME, puzzle.regions, size);
  return puzzle;
}

export const own: LineFormat = {
  pattern: /(?:^|[^.\dA-G])([.\dA-G]{16,}|[.\dA-G]+(?=~(?:regions|diagonals|cages|marks)))~([a-z][\w:=+~-]*)/,
  read([, givens, parts]) {
    const size = Math.round(Math.sqrt(givens.length));
    const puzzle = { givens: whole(NAME, digitsOf(givens.replaceAll("0", ".")), size) };
    return parts.split("~").reduce<Puzzle>((read, part) => withPart(read, part, size), puzzle);
  },
};
