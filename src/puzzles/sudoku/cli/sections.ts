// --sections: "40 easy, 20 hard killer, 10 medium 6x6 jigsaw, 10 easy minesweeper".
import { InvalidArgumentError } from "commander";
import type { BookPart } from "../../../print/book/settings";
import {
  type PrintKind,
  LEVELS,
  type Level,
  type Printables,
  isSameKind,
  usualKind,
} from "../../../print/printable";
import { split } from "../../../print/puzzles/choose";
import { FAMILIES } from "../engine/rules/families";
import { type SudokuBook, bookOfSudokus } from "../print/book";

const TRAITS = ["killer", "jigsaw", "diagonals", "shapes"];
const SIZE = /^(\d+)[x×]\1$/;

export interface Section {
  readonly count: number;
  readonly level: Level;
  /** What it says of its kind. */
  readonly words: readonly string[];
}

export const readSections =
  (printables: Printables) =>
  (text: string): Section[] =>
    text.split(",").map((section) => {
      const [, count, rest = ""] = /^\s*([1-9]\d*)\s*([a-z].*)$/.exec(section.toLowerCase()) ?? [];
      const all = rest
        .trim()
        .split(/\s+/)
        .map((word) => (word === "diagonal" ? "diagonals" : word));
      const level = LEVELS.find((level) => all.includes(level));
      const words = all.filter((word) => word !== level);
      const known = [...printables.map(({ id }) => id), "classic", ...TRAITS, ...FAMILIES];
      if (level && words.every((word) => known.includes(word) || SIZE.test(word)))
        return { count: Number(count), level, words };
      throw new InvalidArgumentError(
        `Write it as "40 easy, 20 hard killer, 10 easy 6x6". The levels are ${LEVELS.join(", ")}, and the kinds ${known.join(", ")}.`,
      );
    });

/** A section that says nothing of its kind has that of the flags. */
function kindOf(printables: Printables, flags: SudokuBook, { words }: Section): PrintKind {
  const size = Number(words.map((word) => SIZE.exec(word)?.[1]).find(Boolean)) || undefined;
  const families = FAMILIES.filter((family) => words.includes(family));
  const other = printables.find(({ id }) => id !== "sudoku" && words.includes(id));
  if (other)
    return {
      ...usualKind(other),
      ...(size && { size }),
      variant: [...words.filter((word) => TRAITS.includes(word)), ...families].join("+"),
    };
  const hasTraits = families.length > 0 || words.some((word) => word === "classic" || TRAITS.includes(word));
  const traits = hasTraits ? Object.fromEntries(TRAITS.map((trait) => [trait, words.includes(trait)])) : {};
  return bookOfSudokus({ ...flags, ...traits, families, size: size ?? flags.size }).parts[0].kind;
}

export function bookPartsOf(
  printables: Printables,
  flags: SudokuBook,
  sections: readonly Section[],
): BookPart[] {
  const withKinds = sections.map((section) => ({ ...section, kind: kindOf(printables, flags, section) }));
  return split(withKinds, ({ kind }, [first]) => !isSameKind(kind, first.kind)).map((group) => ({
    kind: group[0].kind,
    sections: group.map(({ level, count }) => ({ level, count })),
  }));
}
