// Turns the classifier's guesses into givens, by the rules, and says which of them a person should look at.

import { countSolutions } from "../engine/solve";
import { clashingCells } from "./clashes";
import { type Guess, OTHER } from "./classifier";

export interface ChosenDigits {
  givens: number[];
  doubtful: number[];
  /** Whether the givens have exactly one solution. If not, some cell is doubtful. */
  unique: boolean;
}

/** A cell whose likeliest reading has less chance than this is doubtful. */
const SURE = 0.97;
/** The rules may choose no reading that is this much less likely than the likeliest. */
const LEAST_ODDS = 1e-4;
const MOST_CHANGES = 24;
const MOST_READINGS = 2000;

interface Change {
  cell: number;
  digit: number;
  odds: number;
}

const isUnique = (givens: number[]): boolean => countSolutions({ givens }, 2) === 1;

export function chooseDigits(guesses: readonly Guess[]): ChosenDigits {
  const size = Math.sqrt(guesses.length);
  // A blot or a letter is read as a blank, but can never be sure.
  const chances = guesses.map(({ chances: [blank, ...rest] }) => [
    blank + rest[OTHER - 1] / 10,
    ...rest.slice(0, size),
  ]);
  const likeliest = chances.map((each) => each.indexOf(Math.max(...each)));
  const cells = likeliest.map((_, cell) => cell);
  const certainty = (cell: number): number => chances[cell][likeliest[cell]];
  const written = (least: number): number[] =>
    cells.filter((cell) => likeliest[cell] > 0 && guesses[cell].handwritten > least);

  // What someone has written in is no part of the puzzle, if the print makes one without it.
  const byHand = written(0.5);
  const printed = chances.map((each, cell) =>
    byHand.includes(cell) ? [Math.max(...each), ...each.slice(1).map((chance) => chance / 2)] : each,
  );
  const found = (byHand.length > 0 && uniqueReading(printed)) || uniqueReading(chances);
  const givens = found ?? likeliest;

  const doubtful = new Set([
    ...cells.filter((cell) => certainty(cell) < SURE || givens[cell] !== likeliest[cell]),
    ...written(0.2),
  ]);
  if (!found) {
    const clashing = clashingCells(givens);
    const leastCertain = [...cells].sort((a, b) => certainty(a) - certainty(b)).slice(0, 3);
    for (const cell of clashing.length > 0 ? clashing : leastCertain) doubtful.add(cell);
  }
  return { givens, doubtful: cells.filter((cell) => doubtful.has(cell)), unique: found !== undefined };
}

/** The likeliest reading that has exactly one solution. */
function uniqueReading(chances: number[][]): number[] | undefined {
  const likeliest = chances.map((each) => each.indexOf(Math.max(...each)));
  if (isUnique(likeliest)) return likeliest;
  const changes: Change[] = chances
    .flatMap((each, cell) =>
      each.map((chance, digit) => ({ cell, digit, odds: chance / each[likeliest[cell]] })),
    )
    .filter(({ cell, digit, odds }) => digit !== likeliest[cell] && odds > LEAST_ODDS)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, MOST_CHANGES);
  let readings = [{ made: [] as Change[], odds: 1 }];
  for (const change of changes) {
    const more = readings
      .filter(
        ({ made, odds }) => odds * change.odds > LEAST_ODDS && made.every(({ cell }) => cell !== change.cell),
      )
      .map(({ made, odds }) => ({ made: [...made, change], odds: odds * change.odds }));
    readings = [...readings, ...more].sort((a, b) => b.odds - a.odds).slice(0, MOST_READINGS);
  }
  for (const { made } of readings) {
    const givens = [...likeliest];
    for (const { cell, digit } of made) givens[cell] = digit;
    if (isUnique(givens)) return givens;
  }
  return undefined;
}
