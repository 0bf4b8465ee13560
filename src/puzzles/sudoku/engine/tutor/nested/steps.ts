// Writes an argument out as a step. An inner argument becomes a step too, so a proof is a tree of ordinary steps.

import { CandidateGrid } from "../board";
import { findFish } from "../fish";
import { findClaiming, findCommonPeer, findPointing } from "../intersections";
import type { TechniqueSearch } from "../rung";
import { lengthTenths, chainDiagramOf } from "../statements";
import { type Inference, makeStep, type Mark, type Proof, type Step, type Technique } from "../step";
import { findHiddenSet, findNakedSet } from "../subsets";
import { findRulePlaces } from "../variants/conditions";
import { type Branch, Reason } from "./branch";
import { Depth, tenthsOf } from "./deepen";
import type { LinkPath } from "./links";
import { IN_CELL, type Net } from "./net";
import { pairOf } from "./patterns";
import type { NestedArgument } from "./scan";
import { sumsOf } from "./sums";
import { causesAt, type Lemma, lemmaAt, supportOf } from "./support";

const PATTERNS: Record<number, TechniqueSearch[]> = {
  [Reason.locked]: [findPointing, findClaiming, findCommonPeer, findRulePlaces],
  [Reason.pair]: [
    (board, accept) => findNakedSet(board, { technique: "naked-pair", size: 2, rating: 3.0 }, accept),
    (board, accept) => findFish(board, { technique: "x-wing", size: 2, rating: 3.2 }, accept),
    (board, accept) => findHiddenSet(board, { technique: "hidden-pair", size: 2, rating: 3.4 }, accept),
  ],
};

/** `context` holds the denials of outer branches that the argument is shown without. */
export function stepOf(
  { proved, branches, split, depth, tenths }: NestedArgument,
  context: number[] = [],
): Step {
  const chains = branches.map((branch) =>
    chainOf(branch, split === undefined ? [branch.clash, branch.clash ^ 1] : [proved], context),
  );
  const technique =
    depth >= Depth.chains
      ? "nested-forcing-chain"
      : depth > 0
        ? "dynamic-forcing-chain-plus"
        : "dynamic-forcing-chain";
  const { net } = branches[0];
  const proof =
    split === undefined ? { kind: "contradiction" as const, chain: chains[0] } : casesOf(net, chains, split);
  return chainStep(net, technique, tenths, proved, proof);
}

type ChainProof = Extract<Proof, { kind: "chain" | "contradiction" | "cases" }>;

function casesOf({ unitOf }: Net, chains: Inference[][], split: number): ChainProof {
  return { kind: "cases", chains, ...(unitOf[split] !== IN_CELL && { unit: unitOf[split] }) };
}

function chainStep(net: Net, technique: Technique, tenths: number, proved: number, proof: ChainProof): Step {
  const chains = proof.kind === "cases" ? proof.chains : [proof.chain];
  const unit = proof.kind === "cases" ? proof.unit : undefined;
  const [[{ cell, digit }]] = chains;
  const units = [unit ?? net.board.geometry.boxOf[cell]];
  return makeStep({
    technique,
    rating: tenths / 10,
    [proved & 1 ? "placements" : "eliminations"]: [net.markOf(proved >> 1)],
    // What leads to an inner step is drawn with that step.
    ...chainDiagramOf(
      chains.map((chain) => chain.map((each) => (each.step ? { ...each, causes: [] } : each))),
    ),
    focus: chains.every(([start]) => start.digit === digit) ? { units, digit } : { units },
    units: unit === undefined ? [] : [unit],
    proof,
  });
}

function inferenceOf(net: Net, statement: number, causes: number[], split?: number): Inference {
  const inference = { ...net.markOf(statement >> 1), holds: (statement & 1) === 1, causes };
  return split === undefined || net.unitOf[split] === IN_CELL
    ? inference
    : { ...inference, unit: net.unitOf[split] };
}

function chainOf(branch: Branch, ends: number[], context: number[]): Inference[] {
  const { net, trail, reasons, details, indexOf } = branch;
  const indexes = supportOf(branch, ends).indexes.sort((a, b) => a - b);
  const patterns = new Map<string, Step>();
  return indexes.map((index) => {
    const causes = causesAt(branch, index);
    const own = causes.map((cause) => indexes.indexOf(indexOf[cause])).filter((cause) => cause >= 0);
    const split = reasons[index] === Reason.lastOption ? details[index] : undefined;
    const inference = inferenceOf(net, trail[index], own, split);
    if (reasons[index] <= Reason.lastOption) return inference;
    const lemma = lemmaAt(branch, index);
    const denied = [...context, ...causes];
    if (lemma) return { ...inference, step: lemmaStep(branch, index, lemma, denied) };
    // One pattern often gives several of the chain's denials, which then share its step.
    const step = patternStep(branch, index, denied);
    const key = JSON.stringify([[...causes].sort(), step.cells, step.proof]);
    const shared = patterns.get(key);
    if (shared) shared.eliminations.push(...step.eliminations);
    else patterns.set(key, step);
    return { ...inference, step: shared ?? step };
  });
}

function lemmaStep({ net, trail, details }: Branch, index: number, lemma: Lemma, denied: number[]): Step {
  const proved = trail[index];
  if (lemma.kind === "chain") return pathStep(net, lemma.path);
  const { length } = lemma;
  if (lemma.kind === "contradiction") {
    const depth = details[index];
    return stepOf(
      { proved, branches: [lemma.branch], depth, length, tenths: tenthsOf(depth, length) },
      denied,
    );
  }
  const chains = lemma.paths.map((path) => inferencesOf(net, contrapositive(path)));
  const technique = net.unitOf[lemma.split] === IN_CELL ? "cell-forcing-chain" : "unit-forcing-chain";
  return chainStep(net, technique, 80 + lengthTenths(length), proved, casesOf(net, chains, lemma.split));
}

const contrapositive = ({ statements, splits }: LinkPath): LinkPath => ({
  statements: statements.map((statement) => statement ^ 1).reverse(),
  splits: [...splits].reverse(),
});

const inferencesOf = (net: Net, { statements, splits }: LinkPath): Inference[] =>
  statements.map((statement, at) =>
    inferenceOf(net, statement, at === 0 ? [] : [at - 1], statement & 1 ? splits[at / 2 - 1] : undefined),
  );

function pathStep(net: Net, path: LinkPath): Step {
  const chain = inferencesOf(net, path);
  const tenths = 70 + lengthTenths(chain.length);
  return chainStep(net, "forcing-chain", tenths, path.statements[0] ^ 1, { kind: "chain", chain });
}

/** Has the pattern's own rung find it again, in the position without `denied`, so that it is told as usual. */
function patternStep(branch: Branch, index: number, denied: number[]): Step {
  const { net } = branch;
  const board = new CandidateGrid(net.board.digits, net.board.shape);
  net.board.candidates.forEach((digits, cell) => board.confine(cell, digits));
  for (const denial of denied) board.eliminate(net.cells[denial >> 1], net.digits[denial >> 1]);
  const target = net.markOf(branch.trail[index] >> 1);
  const isTarget = ({ cell, digit }: Mark): boolean => cell === target.cell && digit === target.digit;
  for (const search of PATTERNS[branch.reasons[index]] ?? [sumsOf(net).sums[branch.details[index]].search]) {
    const step = search(board, ({ eliminations }) => eliminations.some(isTarget));
    if (step) return { ...step, eliminations: [target] };
  }
  return pathStep(net, pathThroughPair(branch, index));
}

/** Under diagonals, regions or cages a pair can reach cells outside its unit. That is told as a chain. */
function pathThroughPair({ net, trail, details, times, indexOf }: Branch, index: number): LinkPath {
  const target = trail[index] >> 1;
  const splits = pairOf(details[index]);
  const [[near, far], [otherNear, otherFar]] = splits.map((split) =>
    net.optionsOf(split).filter((option) => indexOf[2 * option] >= times[index]),
  );
  const ways = [
    [near, far, otherFar, otherNear],
    [near, far, otherNear, otherFar],
    [far, near, otherFar, otherNear],
    [far, near, otherNear, otherFar],
  ];
  const isChain = ([first, second, third, last]: number[]): boolean =>
    net.areRivals(target, first) && net.areRivals(second, third) && net.areRivals(last, target);
  const candidates = [target, ...(ways.find(isChain) as number[]), target];
  return { statements: candidates.map((candidate, at) => 2 * candidate + 1 - (at % 2)), splits };
}
