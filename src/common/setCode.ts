// No vowels, so that it spells nothing, and no digits, so that it is not taken for part of a puzzle.
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const LENGTH = 5;

/** A short code for a set of puzzles, from any text that describes them all. The hash is FNV-1a. */
export function setCode(description: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < description.length; index++) {
    hash = Math.imul(hash ^ description.charCodeAt(index), 0x01000193) >>> 0;
  }
  const letterAt = (place: number): string =>
    LETTERS[Math.floor(hash / LETTERS.length ** place) % LETTERS.length];
  return Array.from({ length: LENGTH }, (_, place) => letterAt(place)).join("");
}
