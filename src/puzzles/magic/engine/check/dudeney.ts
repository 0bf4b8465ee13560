import { rotationsAndReflections } from "../symmetry";
import { isBalanced, type Numbers } from "./properties";

/** Dudeney's twelve types, row by row. Cells with the same letter add up to half the magic sum. */
const PATTERNS = [
  "abcd efgh cdab ghef",
  "abcd badc efgh fehg",
  "abcd efgh hgfe dcba",
  "aabb ccdd eeff gghh",
  "abab cdcd efef ghgh",
  "abba cddc effe ghhg",
  "abba ccdd eeff ghhg",
  "abab cddc effe ghgh",
  "aabb cddc effe gghh",
  "abba cdcd efef ghhg",
  "aabb cdef gghh dcfe",
  "abab cdcd efgh ghef",
].map((rows) => rows.replaceAll(" ", ""));

const SYMMETRIES = rotationsAndReflections(4);

export function dudeneyType(numbers: Numbers): number | undefined {
  const { units } = numbers;
  const index = PATTERNS.findIndex((pattern) =>
    SYMMETRIES.some((move) =>
      [...pattern].every((letter) => {
        const pair = units[move[pattern.indexOf(letter)]] + units[move[pattern.lastIndexOf(letter)]];
        return isBalanced(numbers, pair, 2);
      }),
    ),
  );
  return index < 0 ? undefined : index + 1;
}
