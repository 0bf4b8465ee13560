import { plainShape, type Shape } from "../../engine/shape";
import type { Escape, Proof, Step } from "../../engine/tutor/step";

import type { NameCell } from "../../../../common/words/parts";
import { groupMarks, isPlayersProof, jointsOf, pairsOf } from "../stepParts";
import { rulesBehind } from "../ruleSteps";
import { sudokuRules } from "./rules";
import { NAMES } from "./steps/names";
import { all, any, clauses, phrasesFor } from "./steps/phrases";
import { tellPlayersStep } from "./steps/players";
import { clueName, tellRule, tellRulePlaces } from "./steps/rules";
import { tellCage, tellLeftovers, tellRuleOf45 } from "./steps/variants";

/** The rules by which its cells bear on each other are recalled first. */
function reason(step: Step, nameCell: NameCell, shape: Shape = plainShape()): string {
  const rules = rulesBehind(step, shape).map((kind) => sudokuRules[kind].sentence(shape.size));
  return [...rules, argument(step, nameCell, shape)].join(" ");
}

function argument(step: Step, nameCell: NameCell, shape: Shape): string {
  const say = phrasesFor(step, nameCell, shape);
  const { unit, allOf, anyOf, group, is, tellChain, outcome } = say;
  const [placed] = step.placements;

  function tellCases({ chains, unit: within }: Extract<Proof, { kind: "cases" }>): string {
    const starts = chains.map(([start]) => start);
    if (within !== undefined) {
      return `In ${unit(within)}, ${starts[0].digit} must go in ${anyOf(starts.map(({ cell }) => cell))}.`;
    }
    return starts.every(({ holds }) => holds)
      ? `${nameCell(starts[0].cell)} must be ${any(starts.map(({ digit }) => digit))}.`
      : `Either ${is(starts[0])} or it is not.`;
  }

  function tellEscape(escape: Escape): string {
    switch (escape.type) {
      case 1:
        return `Only ${nameCell(escape.cell)} can prevent that, by holding something else.`;
      case 2:
      case 5:
        return `To prevent that, ${anyOf(escape.cells)} must be ${escape.digit}, and a cell that sees each of them cannot be.`;
      case 3:
        return `To prevent that, ${anyOf(escape.cells)} must be ${any(escape.extras)}. Together with ${allOf(escape.partners)}, that cell uses up ${all(escape.digits)} in ${unit(...step.units)}.`;
      case 6:
        return `In ${unit(...escape.units)}, ${escape.digit} can only go in those cells. If ${anyOf(escape.cells)} were ${escape.digit}, both would be, and the other two corners would complete the pattern.`;
      case 4:
        return `In ${unit(escape.unit)}, ${escape.digit} must go in ${anyOf(escape.cells)}, and the other of the two must break the pattern with one of its extra candidates.`;
    }
  }

  const { proof, cells } = step;
  if (isPlayersProof(proof)) return tellPlayersStep(step, proof, say);
  switch (proof.kind) {
    case "last-value":
      return `${nameCell(placed.cell)} is the last empty cell in ${unit(proof.unit)}, and the digit still missing there is ${placed.digit}.`;
    case "hidden-single": {
      const blockers =
        cells.length > 0 && `the ${placed.digit}${cells.length > 1 ? "s" : ""} in ${allOf(cells)}`;
      const causes = [blockers, proof.needsEliminations && "earlier steps"].filter(Boolean).join(" and by ");
      return `In ${unit(proof.unit)}, ${placed.digit} can only go in ${nameCell(placed.cell)}: every other empty cell is ruled out by ${causes}.`;
    }
    case "naked-single": {
      const removed = proof.eliminatedDigits;
      const earlier = removed.length > 0 ? `earlier steps removed ${all(removed)}, and ` : "";
      return `${nameCell(placed.cell)} can only be ${placed.digit}: ${earlier}every other digit is already in ${shape.groups.length > 0 ? "a cell that it sees" : `its ${say.groups}`}.`;
    }
    case "intersection": {
      const confined = `In ${unit(proof.base)}, ${proof.digit} can only go in ${anyOf(cells)}, which rules it out of the rest of ${unit(proof.cover)}.`;
      return proof.singleIn === undefined
        ? `${confined} ${outcome}`
        : `${confined} That leaves ${nameCell(placed.cell)} as the only place for ${placed.digit} in ${unit(proof.singleIn)}.`;
    }
    case "naked-set":
      return `${allOf(cells)} can only hold ${all(proof.digits)}, so they use up those digits in ${unit(proof.unit)}. ${outcome}`;
    case "hidden-set": {
      const confined = `In ${unit(proof.unit)}, ${all(proof.digits)} can only go in ${allOf(cells)}, which leaves no room in those cells for any other digit.`;
      return placed
        ? `${confined} The only place left for ${placed.digit} is ${nameCell(placed.cell)}.`
        : `${confined} ${outcome}`;
    }
    case "fish":
      return `In ${unit(...proof.bases)}, ${proof.digit} can only go where they cross ${unit(...proof.covers)}. Each needs its own ${proof.digit}, so between them they use up the ${proof.digit}s of those crossing lines. ${outcome}`;
    case "strong-links": {
      const { digit, links, closed } = proof;
      const places = links.map(
        ({ unit: within, from, to }) => `in ${group(from)} or ${group(to)} in ${unit(within)}`,
      );
      const [joint, ...others] = jointsOf(links, closed).map((ends) => all(ends.map(group)));
      const ends = any([links[0].from, links[links.length - 1].to].map(group));
      const upshot = closed
        ? `That closes a loop, so one side of each of those pairs is ${digit}, and a cell that sees both sides cannot be.`
        : `That means ${ends} is ${digit}, and a cell that sees both cannot be.`;
      return `${digit} must go ${clauses(places)}. ${joint} cannot both be ${digit}${others.map((pair) => `, nor can ${pair}`).join("")}. ${upshot} ${outcome}`;
    }
    case "wing": {
      const { digit, pivot, pincers } = proof;
      const held = step.candidates.filter(({ cell }) => cell === pivot).map((mark) => mark.digit);
      const cases = pincers.map((pincer) => `if it is ${pincer.digit}, ${is({ cell: pincer.cell, digit })}`);
      const holders = [...(held.includes(digit) ? [pivot] : []), ...pincers.map(({ cell }) => cell)];
      return `${nameCell(pivot)} is ${any(held)}: ${cases.join("; ")}. Whichever it is, ${anyOf(holders)} is ${digit}, and a cell that sees each of them cannot be. ${outcome}`;
    }
    case "set-wing": {
      const { digit, shared, pivot, set, digits } = proof;
      const holders = step.candidates.filter((mark) => mark.digit === digit).map(({ cell }) => cell);
      return `${nameCell(pivot)} is ${digit} or ${shared}. If it is ${shared}, then ${allOf(set)} have only ${all(digits)} left, and need them all. Either way ${anyOf(holders)} is ${digit}, and a cell that sees each of them cannot be. ${outcome}`;
    }
    case "locked-wing":
      return `${allOf(cells)} can only hold ${all(proof.digits)}, and no digit can stand in two of them, so each digit stands in one. A cell that sees all of a digit’s places among them cannot hold it. ${outcome}`;
    case "unique-loop":
      return `If ${allOf(cells)} held only ${all(proof.digits)}, the two digits could swap and the puzzle would have two solutions. ${tellEscape(proof.escape)} ${outcome}`;
    case "bug": {
      const extras = groupMarks(proof.extras).map((extra) => `${all(extra.digits)} in ${allOf(extra.cells)}`);
      const grave = `Without ${clauses(extras)}, every empty cell would have two candidates, and every candidate two places in its row, column and ${shape.kinds[2 * shape.size]}. Such a grid never has just one solution.`;
      if (proof.escape.type !== 1) return `${grave} ${tellEscape(proof.escape)} ${outcome}`;
      return placed ? `${grave} ${outcome}` : `${grave} That cell must hold one of those digits. ${outcome}`;
    }
    case "chain":
      return `Suppose ${tellChain(proof.chain)} That contradicts what was supposed. ${outcome}`;
    case "loop": {
      const pairs = pairsOf(proof.chain).map((pair) => `${anyOf(pair.cells)} is ${pair.digit}`);
      return `Suppose ${tellChain(proof.chain)} That closes a loop, so these statements are all true or all false. Either way, ${clauses(pairs)}. ${outcome}`;
    }
    case "contradiction": {
      const { cell, digit } = proof.chain[proof.chain.length - 1];
      return `Suppose ${tellChain(proof.chain)} Now ${nameCell(cell)} both is and is not ${digit}, which is impossible. ${outcome}`;
    }
    case "cases": {
      const cases = proof.chains.map((chain, index) => `Case ${index + 1}: ${tellChain(chain)}`);
      return `${tellCases(proof)} ${cases.join(" ")} Every case ends the same way. ${outcome}`;
    }
    case "common-peer":
      return `In ${unit(proof.unit)}, ${proof.digit} can only go in ${anyOf(cells)}, and a cell that sees each of them cannot be ${proof.digit}. ${outcome}`;
    case "cage":
    case "cage-digit":
    case "cage-claim":
      return tellCage(step, proof, say);
    case "rule-of-45":
      return tellRuleOf45(step, proof, say);
    case "leftovers":
      return tellLeftovers(step, proof, say);
    case "rule":
    case "rule-digit":
      return tellRule(step, proof, say, shape.size);
    case "rule-places":
      return tellRulePlaces(step, proof, say);
    case "trial":
      return `None of the tutor’s techniques applies here. ${nameCell(placed.cell)} could be ${any(proof.digits)}: the answer, ${placed.digit}, comes from trial and error.`;
  }
}

/** The three stages of a hint: where to look, which technique, and the whole reasoning. */
export const sudokuSteps = {
  where(step: Step, nameCell: NameCell, shape: Shape = plainShape()): string {
    const { units, digit, cage } = step.focus;
    const say = phrasesFor(step, nameCell, shape);
    if ("rule" in step.proof) return `Look at ${clueName(step, step.proof.rule, say)}.`;
    const places = cage ? `the cage at ${nameCell(cage[0])}` : say.unit(...units);
    return digit === undefined ? `Look at ${places}.` : `Look at where ${digit} can go in ${places}.`;
  },
  name({ technique, proof, units }: Step): string {
    if ("rule" in proof) return `${sudokuRules[proof.rule.kind].name}: ${NAMES[technique]}`;
    if (proof.kind === "rule-of-45") return NAMES[technique].replace("45", `${proof.total / units.length}`);
    if (proof.kind === "finned-fish" && proof.sashimi) return NAMES[technique].replace("Finned", "Sashimi");
    return "escape" in proof ? `${NAMES[technique]}, type ${proof.escape.type}` : NAMES[technique];
  },
  reason,
  techniques: NAMES,
};
