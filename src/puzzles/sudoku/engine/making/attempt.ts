// Makes a draft as hard as a quick solver can prove unique, and then walks it to the level that the tutor gives it.

import type { Random } from "../../../../common/random";
import { searchFor } from "../general";
import type { Kind } from "../kinds";
import { shapeOf } from "../shape";
import { orbitsOf, type Symmetry } from "../symmetry";
import { candidateGridOf, isRoutinelyMedium, roughRating } from "../tutor/ladder";
import { HIGHEST_RATING, type Level, levelOf } from "../tutor/levels";
import { blanking } from "./blanking";
import { type Craft, makeAllMoves, makeMoves } from "./craft";
import { type Draft, fullGrid } from "./fullGrid";
import { type CageStyle, isAlone, joining } from "./joining";

export const CAGE_STYLES: Record<Level, CageStyle> = {
  easy: { largest: 3, meanSize: 2 },
  medium: { largest: 4, meanSize: 2.5 },
  hard: { largest: 5, meanSize: 3 },
  expert: { largest: 6, meanSize: 3.6 },
};

/** What the solver may spend to prove a draft unique. One that takes more is very likely above the level. */
const GUESSES: Record<Level, number> = { easy: 0, medium: 0, hard: 2, expert: 12 };

/** Expert stops short of the chains that branch, which take long to find on a large grid or among cages. */
const HIGHEST_EXPERT_RATING = 7.4;

export const ceilingOf = (level: Level): number => Math.min(HIGHEST_RATING[level], HIGHEST_EXPERT_RATING);

/** A sparse grid can need nothing but singles and still be a long search for a beginner. */
const EASY_SHARE_OF_GIVENS = 0.42;
const EASY_KILLER_SHARE_OF_GIVENS = 0.2;

/** Up to 9×9, random cages are so often unique that new ones are quicker than finding the join at fault. */
const WHOLE_CAGE_TRIES = 24;

/** How many drafts of one full grid the tutor rates. */
const ROUNDS = 40;

function craftFor(
  full: Draft,
  { size, killer }: Required<Kind>,
  level: Level,
  symmetry: Symmetry,
  random: Random,
): Craft {
  const blank = (start: Draft, share: number): Craft =>
    blanking(start, orbitsOf(symmetry, size), share * size ** 2, random);
  if (!killer) return blank(full, level === "easy" ? EASY_SHARE_OF_GIVENS : 0);
  const craft = joining(full, CAGE_STYLES[level], random);
  if (level !== "easy") return craft;
  let { cages } = craft.start;
  while (hasHiddenGivens({ ...full, cages })) cages = makeAllMoves(craft).cages;
  return blank({ ...full, cages }, EASY_KILLER_SHARE_OF_GIVENS);
}

/** A cage of one cell is a given in disguise, and a newspaper's killer has few. */
const hasHiddenGivens = ({ givens, cages = [] }: Draft): boolean =>
  cages.filter(isAlone).length > Math.max(1, givens.length / 25);

/** Tries one full grid for a puzzle of the level with one solution. */
export function attemptPuzzle(
  kind: Required<Kind>,
  level: Level,
  symmetry: Symmetry,
  random: Random,
): Draft | undefined {
  const full = fullGrid(kind, random);
  const solution = Uint8Array.from(full.givens);
  const ceiling = ceilingOf(level);
  const craft = craftFor(full, kind, level, symmetry, random);
  if (kind.killer && kind.size <= 9 && level === "medium") return attemptMediumKiller(craft);

  // Tables are kept for as long as the cages stay the same.
  const keepsShape = !kind.killer || level === "easy";
  const [search, shape] = keepsShape ? [searchFor(craft.start), shapeOf(craft.start)] : [];
  const isUnique = (draft: Draft, budget = GUESSES[level]): boolean =>
    (search ?? searchFor(draft)).count({ givens: draft.givens, limit: 2, budget }) === 1;

  let draft = firstDraft(craft, keepsShape || kind.size > 9 ? 0 : WHOLE_CAGE_TRIES, isUnique);
  let hardest = { draft, rating: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const board = candidateGridOf(draft, shape);
    const rating = roughRating(board, solution, ceiling);
    if (rating > ceiling) {
      const stuck = board.blanksAmong(board.geometry.cells);
      draft = craft.ease(draft, stuck.length > 0 ? stuck : board.geometry.cells);
      continue;
    }
    if (levelOf(rating) === level && !hasHiddenGivens(draft) && isUnique(draft, 1000))
      return withSortedClues(draft);
    if (rating >= hardest.rating) hardest = { draft, rating };
    const blanks = random.shuffle(board.geometry.cells.filter((cell) => hardest.draft.givens[cell] === 0));
    draft = makeMoves(blanks.slice(0, 2).reduce(craft.reveal, hardest.draft), craft.moves(), isUnique);
  }
  return undefined;
}

/** About half of all random cages of the medium style give way to the tutor's routine, which proves them unique too. */
function attemptMediumKiller(craft: Craft): Draft | undefined {
  for (let tried = 0; tried < WHOLE_CAGE_TRIES; tried++) {
    const draft = makeAllMoves(craft);
    if (!hasHiddenGivens(draft) && isRoutinelyMedium(candidateGridOf(draft))) return withSortedClues(draft);
  }
  return undefined;
}

function firstDraft(craft: Craft, wholeTries: number, isUnique: (draft: Draft) => boolean): Draft {
  for (let tried = 0; tried < wholeTries; tried++) {
    const draft = makeAllMoves(craft);
    if (isUnique(draft)) return draft;
  }
  return makeMoves(craft.start, craft.moves(), isUnique);
}

export function withSortedClues(draft: Draft): Draft {
  const cages = draft.cages?.map(({ sum, cells }) => ({ sum, cells: [...cells].sort((a, b) => a - b) }));
  return cages ? { ...draft, cages: cages.sort((a, b) => a.cells[0] - b.cells[0]) } : draft;
}
