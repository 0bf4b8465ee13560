// The coach's reasoning. Each step stands as a sentence or two that a beginner can check on the board.
import type { Contradiction, Count, ClueReading, Conclusion } from "../../engine/reasoning/conclusion";
import { type NameCell, number } from "../../../../common/words/parts";

const MOST_NAMED = 8;
const LIST = new Intl.ListFormat("en-GB");

const mines = (count: number): string => `${number(count)} ${count === 1 ? "mine" : "mines"}`;
const are = (count: number): string => (count === 1 ? "is" : "are");
const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

function list(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 2), `${number(names.length - MOST_NAMED + 2)} more`]);
}

/** `previous` lets a step say "that" for the mines just found. */
function step(told: Conclusion, nameCell: NameCell, previous?: Conclusion): string {
  const cells = (some: readonly number[]): string => list(some.map(nameCell));
  const named = ({ cell, shows }: ClueReading): string => `${nameCell(cell)}’s ${shows}`;
  const all = (numbers: readonly ClueReading[]): string => list(numbers.map(named));
  const areMines = (some: readonly number[], be = are(some.length)): string =>
    `${cells(some)} ${be} ${some.length === 1 ? "a mine" : "mines"}`;
  const areSafe = (some: readonly number[], be = are(some.length)): string => `${cells(some)} ${be} safe`;
  const reductions = (numbers: readonly ClueReading[]): string =>
    numbers
      .filter(({ mined }) => mined.length > 0)
      .map((one) => `${named(one)} already has ${cells(one.mined)}, so it counts as a ${one.needs}.`)
      .join(" ");

  const left = (count: number): string => `${mines(count)} ${are(count)} left to find`;
  const taken = ({ numbers, bound, take, apart }: Count): string => {
    if (numbers.length === 1) return `${all(numbers)} takes ${take}`;
    if (!apart) return `however they are filled, ${all(numbers)} take at ${bound} ${take}`;
    const sum = numbers.length <= MOST_NAMED ? `${numbers.map(({ needs }) => needs).join(" + ")} = ` : "";
    return `${all(numbers)} share no cell, and take ${sum}${take}`;
  };
  const elsewhere = (count: number): string =>
    count === 0 ? "no other cell" : count === 1 ? "only 1 other cell" : `only ${number(count)} other cells`;

  const consequence = (inner: Conclusion): string => {
    if (inner.rule === "full") return `${named(inner.number)} would need ${cells(inner.mines)}`;
    const satisfied = inner.rule === "satisfied" ? `${named(inner.number)} would be satisfied, so ` : "";
    return satisfied + areSafe(inner.safe, "would be");
  };
  const failure = (end: Contradiction): string => {
    if (end.kind !== "count") {
      const { mined, cells: room } = end.number;
      if (end.kind === "too-many") return `${named(end.number)} would touch ${mines(mined.length)}`;
      const most = mined.length + room.length;
      return `${named(end.number)} would have room for ${most === 0 ? "no mine" : `only ${mines(most)}`}`;
    }
    if (end.left < 0) return "there would be more mines than the board has";
    const rest = `${mines(end.left)} would be left`;
    if (end.bound === "least") return `${rest}, but ${taken(end)}`;
    const room = `there is room in ${elsewhere(end.elsewhere)}`;
    return end.numbers.length === 0 ? `${rest}, but ${room}` : `${rest}, but ${taken(end)}, and ${room}`;
  };

  switch (told.rule) {
    case "full": {
      const { mined, safe } = told.number;
      const besides = [
        ...(mined.length > 0 ? [`already has ${cells(mined)}`] : []),
        ...(safe.length > 0 ? [`cannot use ${cells(safe)}`] : []),
      ];
      const room = besides.length > 0 ? `${besides.join(", ")}, and otherwise touches` : "touches";
      return `${named(told.number)} ${room} only ${cells(told.mines)}, so ${areMines(told.mines)}.`;
    }
    case "satisfied": {
      const { mined } = told.number;
      if (mined.length === 0)
        return `${nameCell(told.number.cell)} touches no mine, so ${areSafe(told.safe)}.`;
      const follows = mined.join() === previous?.mines.join();
      const subject = follows
        ? "That satisfies"
        : `${cells(mined)} ${mined.length === 1 ? "satisfies" : "satisfy"}`;
      return `${subject} ${named(told.number)}, so ${areSafe(told.safe)}.`;
    }
    case "pair": {
      const { larger, smaller, shared, pattern } = told;
      const opening = sentences(reductions([larger, smaller]), pattern && `A ${pattern} pattern:`);
      if (told.mines.length === 0) {
        return sentences(
          opening,
          `${named(larger)} needs ${mines(larger.needs)} among ${cells(shared)}, which ${named(smaller)} also touches.`,
          `That satisfies ${nameCell(smaller.cell)}, so ${areSafe(told.safe)}.`,
        );
      }
      return sentences(
        opening,
        `${named(smaller)} allows only ${mines(smaller.needs)} among ${cells(shared)}.`,
        `${named(larger)} needs ${told.mines.length} more, so ${areMines(told.mines)}.`,
        told.safe.length > 0 &&
          `The shared cells then satisfy ${nameCell(smaller.cell)}, so ${areSafe(told.safe)}.`,
      );
    }
    case "wall":
      return sentences(
        reductions(told.numbers),
        `${cells(told.numbers.map(({ cell }) => cell))} make a ${told.pattern} pattern.`,
        told.pattern === "1-2-1"
          ? "Each 1 allows only one mine in the two cells that it shares with the 2, so the 2 needs both of its ends:"
          : "Each 1 allows only one mine in the two cells that it shares with its 2, so each 2 needs its third cell:",
        `${areMines(told.mines)}. They satisfy the 1s, so ${areSafe(told.safe)}.`,
      );
    case "known":
      return sentences(
        `The numbers alone give away ${mines(told.mines.length)}, marked on the board.`,
        told.safe.length > 0 && `They also show that ${areSafe(told.safe)}.`,
      );
    case "count":
      if (told.numbers.length === 0) {
        return told.bound === "least"
          ? `Count the mines: none is left to find, so ${areSafe(told.safe)}.`
          : `Count the mines: ${left(told.left)} in as many cells, so ${areMines(told.mines)}.`;
      }
      return sentences(
        `Count the mines: ${left(told.left)}.`,
        reductions(told.numbers.length <= MOST_NAMED ? told.numbers : []),
        `${taken(told).replace(/^h/, "H")}.`,
        told.bound === "least"
          ? `That leaves none for any other cell, so ${areSafe(told.safe)}.`
          : `That leaves ${told.elsewhere} for as many other cells, so ${areMines(told.mines)}.`,
      );
    case "suppose":
      return sentences(
        `Suppose ${told.safe.length > 0 ? areMines(told.safe, "were") : areSafe(told.mines, "were")}.`,
        ...told.steps.map((inner) => `${consequence(inner)}.`),
        `Then ${failure(told.contradiction)}.`,
        `So ${told.safe.length > 0 ? areSafe(told.safe) : areMines(told.mines)}.`,
      );
    case "cases":
      return sentences(
        `Try every way to give ${all(told.numbers)} their mines${told.left === undefined ? "" : `, when ${left(told.left)}`}.`,
        `In all that fit, ${told.safe.length > 0 ? areSafe(told.safe) : areMines(told.mines)}.`,
      );
  }
}

export const minesweeperSteps = {
  step,
  isSafe: (cell: string): string => `${cell} is safe (green).`,
  wasSafe: (cell: string): string => `There was a safe move: ${cell} (green).`,
  wasCertain: (cell: string): string => `The numbers gave ${cell} away.`,
  noSafeCell: "No cell is certainly safe.",
  tooLargeToCount: "This position is too large to count exactly, and no safe cell was found.",
  bestGuess: (cell: string, risk: string): string =>
    `The best guess is ${cell} (orange); its risk is ${risk}.`,
  estimated: (percent: string): string => `an estimated ${percent}`,
  noSafeMove: "There was no safe move.",
  unsureOfSafeMove: "No safe move was found, but the position was too large to count exactly.",
  goodGuess: (risk: string): string => `Your guess was a fair one: its risk was ${risk}.`,
  betterGuess: (yours: string, cell: string, risk: string): string =>
    `Your risk was ${yours}; at ${cell} it was ${risk}.`,
  exactOdds: "Each cell beside a number shows its exact chance of a mine, in per cent.",
  estimatedOdds: "This position is too large to count exactly: the chances are estimates.",
  farOdds: (cells: number, risk: string): string =>
    cells === 1
      ? `The one cell far from any number has ${risk}.`
      : `The ${number(cells)} cells far from any number each have ${risk}.`,
};
