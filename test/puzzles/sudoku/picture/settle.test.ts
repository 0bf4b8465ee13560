import { chooseDigits } from "../../../../src/puzzles/sudoku/picture/settle";
import { PUZZLE } from "../../../support/sudoku";

const GIVENS = [...PUZZLE].map((letter) => Number(letter) || 0);
/** Certain of each cell, but for the chances given. */
const guesses = (unsure: Record<number, Record<number, number>>) =>
  GIVENS.map((given, cell) => ({
    chances: Array.from({ length: 11 }, (_, digit) => (unsure[cell] ?? { [given]: 1 })[digit] ?? 0),
    handwritten: 0,
  }));

test("the rules overrule even confident guesses, and the cells are then doubtful", () => {
  const settled = chooseDigits(guesses({ 0: { 6: 0.99, 5: 0.01 }, 1: { 8: 0.9, 3: 0.1 } }));
  expect(settled).toEqual({ givens: GIVENS, doubtful: [0, 1], unique: true });
});

test("an unsure cell is doubtful, though the rules agree with it", () => {
  expect(chooseDigits(guesses({ 2: { 0: 0.9, 4: 0.1 } }))).toEqual({
    givens: GIVENS,
    doubtful: [2],
    unique: true,
  });
});

test("with no solution and no clash, something is still doubtful", () => {
  const { unique, doubtful } = chooseDigits(guesses({ 2: { 1: 0.99999 } }));
  expect(unique).toBe(false);
  expect(doubtful).toContain(2);
});
