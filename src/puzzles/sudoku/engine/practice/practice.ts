// A position in which a named technique is the easiest step.

import { PuzzleError } from "../../../../common/errors";
import type { Random } from "../../../../common/random";
import { completeKind, isClassic, type Kind, type KindWithRules, levelsOf } from "../kinds";
import type { Puzzle } from "../puzzle";
import type { Family } from "../rules/families";
import { Shape } from "../shape";
import { solve } from "../solve";
import { type Level, levelOf } from "../tutor/levels";
import { JIGSAW_TECHNIQUES, KILLER_TECHNIQUES, type NamedTechnique } from "../tutor/techniques";
import { advanceTo, ladderUpTo } from "./advance";
import { disguise, type PracticePosition } from "./disguise";
import { RARE_PUZZLES } from "./rarePuzzles";

/** Makes a new puzzle. */
export type Make = (kind: Required<Kind> & { rules: readonly Family[] }, level: Level) => Puzzle;

/** A classic technique that is not stored shows in one puzzle of twenty or more. */
const CLASSIC_ATTEMPTS = 2000;
/** Shared out by the number of cells. */
const CELLS_TO_ATTEMPT = 20_000;

/** On a classic grid, direct pointing always comes before direct claiming. */
const NEED_A_JIGSAW: readonly NamedTechnique[] = [...JIGSAW_TECHNIQUES, "direct-claiming"];

/** The rules in which a technique shows best. */
const RULES_FOR: Partial<Record<NamedTechnique, Family[]>> = {
  "rule-limits": ["thermometer"],
  "rule-candidates": ["kropki"],
  "rule-combinations": ["arrow"],
  "rule-digit": ["renban"],
  "rule-places": ["non-consecutive"],
};

/** The kind that was asked for, with cages or regions where the technique needs them and they were not ruled out. */
function kindFor(technique: NamedTechnique, { size, jigsaw, diagonals, killer }: Kind): Required<Kind> {
  return completeKind({
    size,
    diagonals,
    jigsaw: jigsaw ?? (NEED_A_JIGSAW.includes(technique) || undefined),
    killer: killer ?? KILLER_TECHNIQUES.some((each) => each === technique),
  });
}

export function practicePosition(
  technique: NamedTechnique,
  asked: KindWithRules,
  make: Make,
  random: Random,
): Puzzle & PracticePosition {
  const kind = kindFor(technique, asked);
  const rules = asked.rules ?? RULES_FOR[technique] ?? [];
  const isPlain = isClassic(kind) && rules.length === 0;
  const stored = isPlain && RARE_PUZZLES[technique];
  if (stored) {
    const givens = Array.from(stored[random.below(stored.length)], (symbol) => Number(symbol) || 0);
    const position = positionIn(technique, { givens });
    if (position) return disguise(position, random);
  }
  const level = levelFor(technique, kind, rules);
  const attempts = isPlain ? CLASSIC_ATTEMPTS : CELLS_TO_ATTEMPT / kind.size ** 2;
  for (let attempt = 0; level && attempt < attempts; attempt++) {
    const position = positionIn(technique, make({ ...kind, rules }, level));
    if (position) return position;
  }
  throw new PuzzleError("impossible", `No puzzle of this kind was found that needs ${technique}`, {
    details: { fault: "technique", technique, size: kind.size },
  });
}

/** Undefined where the kind has no room or no rule for the technique. */
function levelFor(
  technique: NamedTechnique,
  kind: Required<Kind>,
  rules: readonly Family[],
): Level | undefined {
  const { size, jigsaw, diagonals, killer } = kind;
  // Any regions and any cage or clue tell which rungs are valid.
  const sample = new Shape(size, {
    regions: jigsaw ? Array.from({ length: size * size }, (_, cell) => cell % size) : undefined,
    diagonals,
    cages: killer ? [{ sum: 1, cells: [0] }] : [],
    rules: rules.length > 0 ? [{ kind: "odd", cells: [0] }] : [],
  });
  const rungs = ladderUpTo(technique)(sample);
  if (rungs.length === 0) return undefined;
  const needed = levelOf(Math.max(...rungs.map(({ from }) => from)));
  // An easy killer has so many givens that it may need nothing of its cages.
  const level = killer && needed === "easy" ? "medium" : needed;
  return levelsOf({ ...kind, rules }).includes(level) ? level : undefined;
}

function positionIn(technique: NamedTechnique, puzzle: Puzzle): (Puzzle & PracticePosition) | undefined {
  const board = advanceTo(technique, puzzle, solve(puzzle).solution as Uint8Array);
  return board && { ...puzzle, givens: Array.from(board.digits), candidates: board.pencilMarks() };
}
