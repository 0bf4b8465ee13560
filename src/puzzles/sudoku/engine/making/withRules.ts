// A puzzle with modern rules. It starts with every given and as many clues as fit, and loses whatever the tutor can
// do without at the level: givens first, so that the clues do the work, and then the clues that do not matter.

import { PuzzleError } from "../../../../common/errors";
import type { Random } from "../../../../common/random";
import { searchFor } from "../general";
import type { Kind } from "../kinds";
import { cellsOfRule, kindNamed, type Rule } from "../rules";
import { type Family, kindsOf } from "../rules/families";
import type { RuleKind } from "../rules/ruleKind";
import { type Shape, trustedShapeOf } from "../shape";
import { orbitsOf, type Symmetry } from "../symmetry";
import { hardestRating } from "../tutor/ladder";
import { type Level, levelOf } from "../tutor/levels";
import { CAGE_STYLES, ceilingOf, withSortedClues } from "./attempt";
import { blanking } from "./blanking";
import { makeAllMoves, makeMoves, type DraftChange } from "./craft";
import { type Draft, tryFullGrid } from "./fullGrid";
import { isAlone, joining } from "./joining";

/** Shared out by the number of cells. */
const CELLS_TO_ATTEMPT = 8000;
const GUESSES_FOR_A_GRID = 400_000;
/** A try costs little on a small grid, and seldom succeeds. */
const patienceFor = (size: number): number => (size < 8 ? 5 : 1);

/** The solver only spares the tutor the drafts that have several solutions, or are far too hard. */
const GUESSES: Record<Level, number> = { easy: 10, medium: 30, hard: 60, expert: 200 };
const EASY_SHARE_OF_GIVENS = 0.25;

export function generateWithRules(
  kind: Required<Kind>,
  families: readonly Family[],
  level: Level,
  symmetry: Symmetry,
  random: Random,
): Draft {
  const { size } = kind;
  const kinds = kindsOf(families);
  const presets = kinds.flatMap((each) => each.preset?.(size) ?? []);
  const hasRoom = kinds.every((each) => each.preset?.(size).length !== 0);
  const attempts = hasRoom ? (patienceFor(size) * CELLS_TO_ATTEMPT) / size ** 2 : 0;
  let full: Draft | undefined;
  for (let attempt = 0; attempt < attempts; attempt++) {
    // Presets can make a grid so hard to find that it is better used again.
    if (!full || presets.length === 0 || attempt % 8 === 0) full = gridFor(kind, presets, random) ?? full;
    if (!full) break;
    const start = withClues(full, kinds, kind.killer ? level : undefined, random);
    const draft = start && thinned(start, level, symmetry, random);
    // Among many rules on a small grid, one may always follow from the others.
    if (draft && (attempt > attempts / 2 || eachMatters(draft, families))) return draft;
  }
  const rules = families.join(", ");
  throw new PuzzleError("impossible", `No ${level} ${size}×${size} was found with these rules: ${rules}`, {
    details: { fault: "rules", level, size, rules },
  });
}

function gridFor(kind: Required<Kind>, rules: Rule[], random: Random): Draft | undefined {
  for (
    let spent = 0, budget = 3 * kind.size ** 2;
    spent < patienceFor(kind.size) * GUESSES_FOR_A_GRID;
    spent += budget
  ) {
    const found = tryFullGrid(kind, random, budget, rules);
    if (typeof found === "object") return found;
    if (found === "none" && !kind.jigsaw) break;
    if (found === "stopped") budget = Math.ceil(1.05 * budget);
  }
  return undefined;
}

/** Undefined if a kind finds no room. */
function withClues(
  full: Draft,
  kinds: RuleKind<Rule>[],
  cageLevel: Level | undefined,
  random: Random,
): Draft | undefined {
  const complete = kinds.flatMap(({ completes = [] }) => completes);
  const taken = new Set<number>();
  const rules = [...(full.rules ?? [])];
  const clues = new Map<RuleKind<Rule>, Rule[]>();
  // Marks that must all be shown cannot give way to others, so they go first, and may share an edge.
  for (const { completes = [] } of kinds) {
    const own = new Set<number>();
    for (const each of completes.map(kindNamed))
      clues.set(each, each.invent?.(full.givens, random, own) ?? []);
    for (const key of own) taken.add(key);
  }
  for (const each of kinds) {
    const found = clues.get(each) ?? each.invent?.(full.givens, random, taken);
    if (found?.length === 0 && !complete.includes(each.kind) && !each.family) return undefined;
    rules.push(...(found ?? []));
  }
  if (!cageLevel) return { ...full, rules };
  const { cages = [] } = makeAllMoves(joining(full, CAGE_STYLES[cageLevel], random));
  return { ...full, cages: cages.filter((cage) => !isAlone(cage)), rules };
}

/** Moves that each drop a clue or a cage, but never the last few of a kind. */
function dropping(start: Draft, random: Random): DraftChange[] {
  const { rules = [], cages = [] } = start;
  const fewest = start.givens.length < 64 ? 1 : 2;
  const complete = rules.flatMap(({ kind }) => kindNamed(kind).completes ?? []);
  const clues = rules.filter(
    (rule) => cellsOfRule(rule).length > 0 && !kindNamed(rule.kind).preset && !complete.includes(rule.kind),
  );
  const dropClue =
    (clue: Rule): DraftChange =>
    (draft) => {
      const left = draft.rules?.filter((rule) => rule !== clue) ?? [];
      return left.filter(({ kind }) => kind === clue.kind).length < fewest
        ? draft
        : { ...draft, rules: left };
    };
  const dropCage =
    (cage: object): DraftChange =>
    (draft) => {
      const left = draft.cages?.filter((each) => each !== cage) ?? [];
      return left.length < fewest ? draft : { ...draft, cages: left };
    };
  return random.shuffle([...clues.map(dropClue), ...cages.map(dropCage)]);
}

function thinned(start: Draft, level: Level, symmetry: Symmetry, random: Random): Draft | undefined {
  const solution = Uint8Array.from(start.givens);
  const ceiling = ceilingOf(level);
  let known: { draft: Draft; shape: Shape } | undefined;
  function ratingOf(draft: Draft): number {
    if (searchFor(draft).count({ givens: draft.givens, limit: 2, budget: GUESSES[level] }) !== 1)
      return Infinity;
    if (!known || known.draft.rules !== draft.rules || known.draft.cages !== draft.cages)
      known = { draft, shape: trustedShapeOf(draft) };
    return hardestRating(draft, solution, ceiling, known.shape);
  }
  const accepts = (draft: Draft): boolean => ratingOf(draft) <= ceiling;
  const orbits = orbitsOf(symmetry, Math.sqrt(solution.length));
  const fewest = level === "easy" ? EASY_SHARE_OF_GIVENS * solution.length : 0;
  const sparse = makeMoves(start, blanking(start, orbits, fewest, random).moves(), accepts);
  const draft = tidied(makeMoves(sparse, dropping(start, random), accepts));
  return levelOf(ratingOf(draft)) === level ? draft : undefined;
}

/** Whether the puzzle has other solutions without any one of the families. */
function eachMatters(draft: Draft, families: readonly Family[]): boolean {
  return families.every((family) => {
    const kinds = kindsOf([family]).map(({ kind }) => kind);
    const rules = draft.rules?.filter(({ kind }) => !kinds.includes(kind));
    return searchFor({ ...draft, rules }).count({ givens: draft.givens, limit: 2, budget: 2000 }) !== 1;
  });
}

/** Each kind's clues in reading order. */
function tidied(draft: Draft): Draft {
  const { rules = [] } = draft;
  const placeOf = (rule: Rule): number =>
    256 * rules.findIndex(({ kind }) => kind === rule.kind) + (cellsOfRule(rule)[0] ?? 0);
  return withSortedClues({ ...draft, rules: [...rules].sort((one, other) => placeOf(one) - placeOf(other)) });
}
