// A kind of sudoku as the engine has it, and as a book has it.
import type { PrintKind } from "../../../print/printable";
import type { Kind } from "../engine/kinds";
import type { Family } from "../engine/rules/families";
import { BOXES } from "../engine/units";

/** The variant for infants, with shapes in place of digits. */
export const SHAPES = "shapes";
const TRAITS = ["killer", "jigsaw", "diagonals"] as const;

export function traitsOf({ size, variant }: PrintKind): Required<Kind> {
  const [killer, jigsaw, diagonals] = TRAITS.map((trait) => variant.split("+").includes(trait));
  return { size, killer, jigsaw, diagonals };
}

/** The rest of a variant names modern rules: by family for new puzzles, and by kind for a person's own. */
export const familiesOf = ({ variant }: Pick<PrintKind, "variant">): Family[] =>
  variant.split("+").filter((name) => !["", SHAPES, ...TRAITS].includes(name)) as Family[];

/** A size that has no boxes is always a jigsaw. */
export function printedKind({ size = 9, ...traits }: Kind, families: readonly Family[] = []): PrintKind {
  const has = { ...traits, jigsaw: traits.jigsaw || !BOXES[size] };
  return {
    puzzle: "sudoku",
    size,
    variant: [...TRAITS.filter((trait) => has[trait]), ...families].join("+"),
  };
}
