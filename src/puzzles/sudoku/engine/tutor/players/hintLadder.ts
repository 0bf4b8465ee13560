// The order of hints: what a person finds most easily comes first. It keeps to the levels, so a puzzle's hints
// never need a technique from a level above its own.

import type { CandidateGrid } from "../board";
import { ladderOf } from "../ladder";
import { easiestOf, everyShape, type Rung, type OnStep, whereDigitsCanSwap } from "../rung";
import { RUNGS } from "../rungs";
import type { Technique } from "../step";
import { listStrongLinks } from "../strongLinks";
import { ALS_XY_WING, ALS_XZ, listAlsXyWings, listAlsXz } from "./almostLockedSets";
import { CHAIN_TECHNIQUES, findAlternatingChain, listAlternatingChains } from "./alternatingChains";
import { listColourings, SIMPLE_COLOURING } from "./colouring";
import { EMPTY_RECTANGLE, listEmptyRectangles } from "./emptyRectangle";
import { listFinnedFish } from "./finnedFish";
import { listRemotePairs, listWWings, REMOTE_PAIR, W_WING } from "./pairs";
import { HIDDEN_RECTANGLE, listHiddenRectangles, listUniqueRectangles } from "./rectangles";
import { listSueDeCoqs, SUE_DE_COQ } from "./sueDeCoq";

const finned = (technique: Technique, size: number, rating: number): Rung =>
  easiestOf([technique], rating, (board, visit) => listFinnedFish(board, { technique, size, rating }, visit));

const twoLinks = (...techniques: Technique[]): Rung =>
  easiestOf(techniques, 4.0, (board, visit) => listStrongLinks(board, 2, 4.0, visit));

const rectangle = (
  technique: Technique,
  from: number,
  list: (board: CandidateGrid, visit: OnStep) => void,
): Rung => ({
  ...easiestOf([technique], from, list, whereDigitsCanSwap),
  assumesUnique: true,
});

/** Up to this many strong links, a chain is easier to follow than a pair of almost locked sets. */
const SHORT_CHAIN = 4;

const CHAINS = { techniques: CHAIN_TECHNIQUES, from: 4.1, validIn: everyShape };

const allRungs: Rung[] = Object.values(RUNGS);

export const HINT_LADDER = ladderOf([
  // Easy
  RUNGS.lastValue,
  RUNGS.cageRemainder,
  RUNGS.hiddenSingle,
  RUNGS.ruleLimits,
  // Medium
  RUNGS.nakedSingle,
  RUNGS.cageBySum,
  RUNGS.oneInnie,
  RUNGS.directPointing,
  RUNGS.directClaiming,
  RUNGS.directHiddenPair,
  RUNGS.cageByCandidates,
  RUNGS.ruleCandidates,
  RUNGS.pointing,
  RUNGS.claiming,
  RUNGS.cageDigit,
  RUNGS.cageClaim,
  RUNGS.shortRuleWays,
  RUNGS.ruleDigit,
  RUNGS.directHiddenTriple,
  RUNGS.fewInnies,
  // Hard
  RUNGS.nakedPair,
  RUNGS.commonPeer,
  RUNGS.oneWideInnie,
  RUNGS.rulePlaces,
  RUNGS.hiddenPair,
  RUNGS.leftovers,
  RUNGS.nakedTriple,
  RUNGS.fewWideInnies,
  RUNGS.ruleWays,
  RUNGS.xWing,
  RUNGS.hiddenTriple,
  RUNGS.inniesAndOuties,
  easiestOf(["remote-pair"], REMOTE_PAIR, listRemotePairs),
  twoLinks("skyscraper", "two-string-kite"),
  RUNGS.xyWing,
  RUNGS.swordfish,
  twoLinks("turbot-fish"),
  finned("finned-x-wing", 2, 4.3),
  easiestOf(["empty-rectangle"], EMPTY_RECTANGLE, listEmptyRectangles),
  easiestOf(["w-wing"], W_WING, listWWings),
  RUNGS.xyzWing,
  twoLinks("grouped-turbot-fish", "x-cycle"),
  RUNGS.wideInniesAndOuties,
  // Expert
  rectangle("unique-rectangle", 4.5, listUniqueRectangles),
  RUNGS.bug,
  rectangle("hidden-rectangle", HIDDEN_RECTANGLE, listHiddenRectangles),
  RUNGS.nakedQuad,
  RUNGS.manyInnies,
  RUNGS.manyWideInnies,
  RUNGS.longRuleWays,
  { ...RUNGS.uniqueLoop, techniques: ["unique-loop"] },
  easiestOf(["simple-colouring"], SIMPLE_COLOURING, listColourings),
  RUNGS.jellyfish,
  finned("finned-swordfish", 3, 5.5),
  RUNGS.hiddenQuad,
  RUNGS.wingOfFour,
  // The rung for chains of any length lists these too.
  { ...CHAINS, find: (board) => findAlternatingChain(board, SHORT_CHAIN), list: () => {} },
  RUNGS.threeLinks,
  finned("finned-jellyfish", 4, 5.9),
  easiestOf(["sue-de-coq"], SUE_DE_COQ, listSueDeCoqs),
  RUNGS.fourLinks,
  RUNGS.wingOfFive,
  { ...CHAINS, find: (board) => findAlternatingChain(board), list: listAlternatingChains },
  easiestOf(["als-xz"], ALS_XZ, listAlsXz),
  RUNGS.wingOfSix,
  { ...RUNGS.chain, techniques: ["x-cycle", "xy-cycle", "nice-loop", "forcing-chain"] },
  easiestOf(["als-xy-wing"], ALS_XY_WING, listAlsXyWings),
  ...allRungs.slice(allRungs.indexOf(RUNGS.nishio)),
]);
