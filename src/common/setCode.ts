import { hash32 } from "./hash";

// No vowels, so that it spells nothing, and no digits, so that it is not taken for part of a puzzle.
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const LENGTH = 5;

/** A short code for a set of puzzles, from any text that describes them all. */
export function setCode(description: string): string {
  const value = hash32(description);
  const letterAt = (place: number): string =>
    LETTERS[Math.floor(value / LETTERS.length ** place) % LETTERS.length];
  return Array.from({ length: LENGTH }, (_, place) => letterAt(place)).join("");
}
