// Sudokus for books and class packs.
import { FIGURE_SIGNS, withFigures } from "../../../print/layout/figures";
import type { Words } from "../../../common/words";
import type { PrintKind, Printable, Rated } from "../../../print/printable";
import { onlySolution } from "../engine/onlySolution";
import { fingerprint } from "../engine/fingerprint";
import { generatePuzzle } from "../engine/generatePuzzle";
import { kindOfPuzzle, levelsOf, mostGivens } from "../engine/kinds";
import type { Puzzle } from "../engine/puzzle";
import { type Family, FAMILIES, kindsOf } from "../engine/rules/families";
import type { Rule } from "../engine/rules";
import { solve } from "../engine/solve";
import { SYMMETRIES, type Symmetry } from "../engine/symmetry";
import { hardestRating } from "../engine/tutor/ladder";
import { HIGHEST_RATING, levelOf } from "../engine/tutor/levels";
import { BOXES, LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import { writePuzzle } from "../engine/text/write";
import { OUTSIDE } from "../sheet/decorations";
import { sudokuExercise } from "../sheet/exercise";
import { sudokuGrid } from "../sheet/grid";
import { sudokuWords } from "../words";
import { printWords } from "../words/print";
import { familyName, ruleKindsOf, ruleSentences, statedRules } from "../words/ruleTexts";
import { SHAPES, familiesOf, printedKind, traitsOf } from "./kinds";

const VARIANTS = [
  "",
  "diagonals",
  "jigsaw",
  "killer",
  "jigsaw+diagonals",
  "killer+diagonals",
  "killer+jigsaw",
  "killer+jigsaw+diagonals",
];
const MOST_VARIED_GIVENS = 6;

const WITH_CLUES_OUTSIDE: readonly Family[] = ["little-killer", "sandwich"];
/** In points: the sentences under a grid need this width, and then take about two lines each. */
const WIDTH_FOR_RULES = 216;

/** The sizes at which books have them. */
const familiesAt = (size: number): readonly Family[] => (size === 9 || size === 6 ? FAMILIES : []);

const ruleKindsIn = (printed: PrintKind): Rule["kind"][] =>
  kindsOf(familiesOf(printed)).map(({ kind }) => kind as Rule["kind"]);

/** The traits, with each modern rule already in words. */
function partsOf(words: Words, variant: string): string[] {
  const families = familiesOf({ variant });
  const traits = variant.split("+").filter((name) => name && !families.includes(name as Family));
  return [...traits, ...families.map((family) => familyName(words, family))];
}

const EXAMPLE = {
  givens: [1, 2, 0, 4, 0, 4, 0, 0, 2, 0, 0, 3, 0, 0, 2, 0],
  solution: [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1],
  cages: [{ sum: 3, cells: [6, 7] }],
  cell: 2,
};

function rated(kind: PrintKind, puzzle: Puzzle, solution: Uint8Array, rating: number): Rated<Puzzle> {
  const givens = Array.from(puzzle.givens);
  // Among equal ratings, more givens are easier.
  const ease = givens.filter(Boolean).length / 1e4;
  return {
    kind,
    puzzle: { ...puzzle, givens },
    solution,
    level: levelOf(rating),
    rating: rating - ease,
    fingerprint: fingerprint(puzzle),
  };
}

export const sudokuPrintable: Printable<Puzzle> = {
  id: "sudoku",
  sizes: Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index),
  usualSize: 9,
  variantsOf: (size) => [
    ...VARIANTS.filter((variant) => BOXES[size] || variant.includes("jigsaw")),
    ...(BOXES[size] && size <= FIGURE_SIGNS.length ? [SHAPES] : []),
    ...familiesAt(size),
  ],
  levelsOf: (kind) => levelsOf({ ...traitsOf(kind), rules: familiesOf(kind) }),
  optionsOf(words, { size }) {
    const text = printWords(words);
    const symmetries = SYMMETRIES.map(
      (symmetry) => [symmetry, sudokuWords(words).pane.symmetries[symmetry]] as const,
    );
    return [
      { key: "extraGivens", label: text.extraGivens, most: mostGivens(size) },
      { key: "symmetry", label: text.symmetry, choices: symmetries },
    ];
  },
  name: (words, variant = "") => printWords(words).name(partsOf(words, variant)),
  variantName: (words, variant) => printWords(words).variant(partsOf(words, variant)),

  instructions(words, kinds) {
    const text = printWords(words).rules;
    const all = kinds.map(traitsOf);
    const [killer, jigsaw, diagonals] = (["killer", "jigsaw", "diagonals"] as const).map((trait) =>
      all.some((kind) => kind[trait]),
    );
    const { givens, solution, cages, cell } = EXAMPLE;
    if (kinds.every(({ variant }) => variant === SHAPES)) {
      const kind = { puzzle: "sudoku", size: 4, variant: SHAPES };
      return {
        rules: text.shapes,
        tips: text.shapeTips,
        example: { kind, puzzle: { givens }, solution, cell, text: text.shapeExample },
      };
    }
    const rules = [
      all.every(({ size }) => size === all[0].size) ? text.fill(all[0].size) : text.fillAnySize,
      text.lines,
      all.some((kind) => !kind.jigsaw) && text.boxes,
      jigsaw && text.regions,
      diagonals && text.diagonals,
      killer && text.cages,
      ...new Set(kinds.flatMap((kind) => ruleSentences(words, kind.size, ruleKindsIn(kind)))),
      kinds.some(({ variant }) => variant === SHAPES) && text.alsoShapes,
      text.oneAnswer,
    ];
    return {
      rules: rules.filter((rule) => rule !== false),
      tips: killer ? [text.cageTip, ...text.tips] : text.tips,
      example: {
        kind: printedKind({ size: 4, killer }),
        puzzle: killer ? { givens, cages } : { givens },
        solution,
        cell,
        text: words.sentences([text.example, killer && text.cageExample]),
      },
    };
  },

  make(kind, level, random, isScarce) {
    const asked = (kind.options ?? {}) as { symmetry?: Symmetry; extraGivens?: number };
    // An easy puzzle with the fewest givens is still too much for them.
    const forInfants = kind.variant === SHAPES && level === "easy" ? Math.round(kind.size ** 2 / 5) : 0;
    const more = isScarce && level === "easy" ? random.below(MOST_VARIED_GIVENS + 1) : 0;
    const puzzle = generatePuzzle({
      ...traitsOf(kind),
      rules: familiesOf(kind),
      level,
      seed: random.below(2 ** 32),
      symmetry: asked.symmetry ?? (isScarce ? "none" : undefined),
      extraGivens: (asked.extraGivens ?? forInfants) + more,
    });
    const solution = solve(puzzle).solution as Uint8Array;
    return rated(kind, puzzle, solution, hardestRating(puzzle, solution));
  },
  write: writePuzzle,
  adopt(withMarks) {
    const puzzle = { ...withMarks, candidates: undefined };
    const solution = onlySolution(puzzle);
    return rated(
      printedKind(kindOfPuzzle(puzzle), ruleKindsOf(puzzle).sort()),
      puzzle,
      solution,
      hardestRating(puzzle, solution, HIGHEST_RATING.hard),
    );
  },

  needs(kind) {
    if (kind.variant === SHAPES) return { cell: 36, digits: 1, noteLines: 1 };
    const { killer, diagonals } = traitsOf(kind);
    const plain = { cell: killer ? 24 : 19, digits: kind.size > 9 ? 2 : 1, hasLabels: killer };
    const families = familiesOf(kind);
    if (families.length === 0) return plain;
    return {
      ...plain,
      cell: Math.max(24, WIDTH_FOR_RULES / kind.size),
      noteLines: 2 * (kindsOf(families).length + Number(killer) + Number(diagonals)),
      margin: families.some((family) => WITH_CLUES_OUTSIDE.includes(family)) ? OUTSIDE : 0,
    };
  },
  draw({ kind, puzzle, solution }, look, isAnswer) {
    // At an answer's size, cages and clues would hide the digits.
    const grid = isAnswer
      ? sudokuGrid({ ...puzzle, cages: undefined, rules: undefined }, look, solution)
      : sudokuGrid(puzzle, look);
    return kind.variant === SHAPES ? withFigures(grid) : grid;
  },
  note: (words, { kind, puzzle }, isTyped) =>
    kind.variant === SHAPES
      ? printWords(words).signs(FIGURE_SIGNS.slice(0, kind.size), isTyped)
      : statedRules(words, kind.size, puzzle),
  exercise: (words, { size, variant }, puzzle, grid) => ({
    ...sudokuExercise(puzzle, grid),
    signs: variant === SHAPES ? FIGURE_SIGNS.slice(0, size) : undefined,
    refused: printWords(words).refused(size),
  }),
  solve: (puzzle) => ({
    givens: Array.from(puzzle.givens, (digit) => digit || null),
    solution: onlySolution(puzzle),
  }),
};
