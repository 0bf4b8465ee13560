// The rungs that a rating rests on: Sudoku Explainer's, and ours for what it does not know.

import type { CandidateGrid } from "./board";
import { findBug, listBugs } from "./bug";
import { findChain, listChains } from "./chains";
import { findFish } from "./fish";
import {
  findDynamicChain,
  findMultipleChain,
  findNishio,
  listDynamicChains,
  listMultipleChains,
  listNishios,
} from "./forcingChains";
import {
  CLAIMING,
  COMMON_PEER,
  findClaiming,
  findCommonPeer,
  findDirectClaiming,
  findDirectPointing,
  findPointing,
  POINTING,
} from "./intersections";
import { findNestedChain } from "./nested";
import {
  type Accept,
  everyShape,
  firstOf,
  type Rung,
  whereDigitsCanSwap,
  withCages,
  withConditions,
  withRegions,
} from "./rung";
import {
  findHiddenSingle,
  findLastValue,
  findNakedSingle,
  LAST_VALUE,
  NAKED_SINGLE,
  SINGLE_IN_BOX,
} from "./singles";
import type { Step, Technique } from "./step";
import { findStrongLinks, listStrongLinks } from "./strongLinks";
import { findDirectHiddenSet, findHiddenSet, findNakedSet, type SetKind } from "./subsets";
import { findUniqueLoop, listUniqueLoops } from "./uniqueLoops";
import {
  CAGE_BY_CANDIDATES,
  CAGE_BY_SUM,
  CAGE_DIGIT,
  CAGE_REMAINDER,
  findCageByCandidates,
  findCageBySum,
  findCageClaim,
  findCageDigit,
  findCageRemainder,
} from "./variants/cages";
import {
  findRuleCandidates,
  findRuleDigit,
  findRuleLimits,
  findRulePlaces,
  RULE_CANDIDATES,
  RULE_DIGIT,
  RULE_LIMITS,
  RULE_PLACES,
  ruleCombinations,
} from "./variants/conditions";
import { findLeftovers, LEFTOVERS } from "./variants/leftovers";
import { type Reach, ruleOf45 } from "./variants/ruleOf45";
import { findSetWing, findXyWing, findXyzWing, listSetWings } from "./wings";

export function set(
  find: (board: CandidateGrid, kind: SetKind, accept: Accept) => Step | undefined,
  technique: Technique,
  size: number,
  rating: number,
): Rung {
  const kind = { technique, size, rating };
  return firstOf([technique], rating, (board, accept) => find(board, kind, accept));
}

const strongLinks = (techniques: Technique[], count: number, from: number): Rung => ({
  techniques,
  from,
  validIn: everyShape,
  find: (board) => findStrongLinks(board, count, from),
  list: (board, visit) => listStrongLinks(board, count, from, visit),
});

const setWing = (technique: Technique, size: number, from: number): Rung => ({
  techniques: [technique],
  from,
  validIn: everyShape,
  find: (board) => findSetWing(board, size, from),
  list: (board, visit) => listSetWings(board, size, from, visit),
});

const chain = (techniques: Technique[], from: number, find: Rung["find"], list: Rung["list"]): Rung => ({
  techniques,
  from,
  validIn: everyShape,
  find,
  list,
});

const uniqueness = (techniques: Technique[], from: number, find: Rung["find"], list: Rung["list"]): Rung => ({
  ...chain(techniques, from, find, list),
  validIn: whereDigitsCanSwap,
  assumesUnique: true,
});

const sums = (reach: Reach): Rung =>
  firstOf([reach.wide ? "rule-of-45-multiple" : "rule-of-45"], reach.rating, ruleOf45(reach), withCages);

const ways = (fewest: number, most: number, rating: number): Rung =>
  firstOf(["rule-combinations"], rating, ruleCombinations(fewest, most, rating), withConditions);

/** In the order in which Sudoku Explainer tries them, so that ratings agree with it. */
export const RUNGS = {
  lastValue: firstOf(["last-value"], LAST_VALUE, findLastValue),
  cageRemainder: firstOf(["cage-remainder"], CAGE_REMAINDER, findCageRemainder, withCages),
  hiddenSingle: firstOf(["hidden-single"], SINGLE_IN_BOX, findHiddenSingle),
  ruleLimits: firstOf(["rule-limits"], RULE_LIMITS, findRuleLimits, withConditions),
  cageBySum: firstOf(["cage-combinations"], CAGE_BY_SUM, findCageBySum, withCages),
  directPointing: firstOf(["direct-pointing"], 1.7, findDirectPointing),
  oneInnie: sums({ wide: false, fewest: 1, most: 1, rating: 1.8 }),
  directClaiming: firstOf(["direct-claiming"], 1.9, findDirectClaiming),
  directHiddenPair: set(findDirectHiddenSet, "direct-hidden-pair", 2, 2.0),
  nakedSingle: firstOf(["naked-single"], NAKED_SINGLE, findNakedSingle),
  cageByCandidates: firstOf(["cage-combinations"], CAGE_BY_CANDIDATES, findCageByCandidates, withCages),
  ruleCandidates: firstOf(["rule-candidates"], RULE_CANDIDATES, findRuleCandidates, withConditions),
  directHiddenTriple: set(findDirectHiddenSet, "direct-hidden-triple", 3, 2.5),
  pointing: firstOf(["pointing"], POINTING, findPointing),
  cageDigit: firstOf(["cage-digit"], CAGE_DIGIT, findCageDigit, withCages),
  cageClaim: firstOf(["cage-digit"], CAGE_DIGIT, findCageClaim, withCages),
  shortRuleWays: ways(2, 3, 2.7),
  ruleDigit: firstOf(["rule-digit"], RULE_DIGIT, findRuleDigit, withConditions),
  claiming: firstOf(["claiming"], CLAIMING, findClaiming),
  fewInnies: sums({ wide: false, fewest: 2, most: 3, rating: 2.8 }),
  commonPeer: firstOf(
    ["common-peer"],
    COMMON_PEER,
    findCommonPeer,
    (shape) => withRegions(shape) || !whereDigitsCanSwap(shape),
  ),
  nakedPair: set(findNakedSet, "naked-pair", 2, 3.0),
  oneWideInnie: sums({ wide: true, fewest: 1, most: 1, rating: 3.0 }),
  leftovers: firstOf(["law-of-leftovers"], LEFTOVERS, findLeftovers, withRegions),
  rulePlaces: firstOf(["rule-places"], RULE_PLACES, findRulePlaces, withConditions),
  xWing: set(findFish, "x-wing", 2, 3.2),
  hiddenPair: set(findHiddenSet, "hidden-pair", 2, 3.4),
  fewWideInnies: sums({ wide: true, fewest: 2, most: 3, rating: 3.5 }),
  nakedTriple: set(findNakedSet, "naked-triple", 3, 3.6),
  ruleWays: ways(4, 5, 3.7),
  swordfish: set(findFish, "swordfish", 3, 3.8),
  inniesAndOuties: sums({ wide: false, fewest: 2, most: 3, mixed: true, rating: 3.9 }),
  hiddenTriple: set(findHiddenSet, "hidden-triple", 3, 4.0),
  twoLinks: strongLinks(
    ["skyscraper", "two-string-kite", "turbot-fish", "grouped-turbot-fish", "x-cycle"],
    2,
    4.0,
  ),
  xyWing: firstOf(["xy-wing"], 4.2, findXyWing),
  wideInniesAndOuties: sums({ wide: true, fewest: 2, most: 3, mixed: true, rating: 4.3 }),
  xyzWing: firstOf(["xyz-wing"], 4.4, findXyzWing),
  uniqueLoop: uniqueness(["unique-rectangle", "unique-loop"], 4.5, findUniqueLoop, listUniqueLoops),
  manyInnies: sums({ wide: false, fewest: 4, most: 5, rating: 4.6 }),
  manyWideInnies: sums({ wide: true, fewest: 4, most: 5, rating: 4.8 }),
  longRuleWays: ways(6, 16, 4.9),
  nakedQuad: set(findNakedSet, "naked-quad", 4, 5.0),
  jellyfish: set(findFish, "jellyfish", 4, 5.2),
  hiddenQuad: set(findHiddenSet, "hidden-quad", 4, 5.4),
  threeLinks: strongLinks(["x-chain", "x-cycle"], 3, 5.4),
  wingOfFour: setWing("wxyz-wing", 4, 5.5),
  bug: uniqueness(["bug"], 5.6, findBug, listBugs),
  fourLinks: strongLinks(["x-chain", "x-cycle"], 4, 5.8),
  wingOfFive: setWing("als-wing", 5, 6.2),
  wingOfSix: setWing("als-wing", 6, 6.6),
  chain: chain(
    ["x-chain", "x-cycle", "xy-chain", "xy-cycle", "nice-loop", "forcing-chain"],
    6.5,
    findChain,
    listChains,
  ),
  nishio: chain(["nishio"], 7.5, findNishio, listNishios),
  multipleChain: chain(
    ["cell-forcing-chain", "unit-forcing-chain"],
    8.0,
    findMultipleChain,
    listMultipleChains,
  ),
  dynamicChain: chain(["dynamic-forcing-chain"], 8.5, findDynamicChain, listDynamicChains),
  nestedChain: {
    techniques: ["dynamic-forcing-chain", "dynamic-forcing-chain-plus", "nested-forcing-chain"],
    from: 8.5,
    validIn: everyShape,
    // Its proofs do not, but among several solutions its search would go to its full depth in vain.
    assumesUnique: true,
    find: findNestedChain,
  },
} satisfies Record<string, Rung>;
