import { dataLines } from "./shared";

/** The first published puzzle of each kind that has one solution, with its setter's link. */
export function ruleSamples() {
  const all = dataLines("sudoku/rules.jsonl")
    .map((line) => JSON.parse(line))
    .filter(({ count, puzzle }) => count === 1 && puzzle.rules?.length);
  return all.filter((one) => one === all.find(({ kind }) => kind === one.kind));
}
