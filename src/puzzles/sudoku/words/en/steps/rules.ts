// The steps of modern rules. Each begins with the rule's own sentence.

import type { Rule } from "../../../engine/rules";
import type { Step } from "../../../engine/tutor/step";
import { allowedIn, endsOf } from "../../ruleSteps";
import type { ProofOf } from "../../stepParts";
import { sudokuRules } from "../rules";
import { all, any, type Phrases } from "./phrases";

/** "the thermometer from B3 to D5", or just the cells where the rule has no clue to point at. */
export function clueName({ cells }: Step, rule: Rule, say: Phrases): string {
  const [{ clue }, ends] = [sudokuRules[rule.kind], endsOf(rule)];
  if (!clue || !ends) return say.allOf(cells);
  const [first, last] = [ends.first, ends.last].map(say.nameCell);
  if (first === last) return `the ${clue} through ${first}`;
  return ends.isPair ? `the ${clue} between ${first} and ${last}` : `the ${clue} from ${first} to ${last}`;
}

export function tellRule(
  step: Step,
  proof: ProofOf<"rule" | "rule-digit">,
  say: Phrases,
  size: number,
): string {
  const { rule } = proof;
  const { sentence, limit } = sudokuRules[rule.kind];
  const clue = clueName(step, rule, say) + ("sum" in rule ? `, whose sum is ${rule.sum}` : "");
  if (proof.kind === "rule-digit") {
    const places = say.anyOf(step.candidates.map(({ cell }) => cell));
    const seeing =
      step.placements.length > 0 ? "" : `, and a cell that sees each of them cannot be ${proof.digit}`;
    return `${sentence(size)} Every way to fill ${clue}${"sum" in rule ? "," : ""} has ${proof.digit} in ${places}${seeing}. ${say.outcome}`;
  }
  const entries = all(proof.entries.map(({ cell, digit }) => `${digit} in ${say.nameCell(cell)}`));
  const kept = allowedIn(proof, step).map(
    ({ cells, digits, isRun }) =>
      `${say.allOf(cells)} can only be ${isRun ? `${digits[0]} to ${digits[digits.length - 1]}` : any(digits)}`,
  );
  const grounds = {
    "rule-limits": entries ? `With ${entries}` : "By the rule alone",
    "rule-candidates": `With ${entries && `${entries} and `}the candidates that are left there`,
    "rule-combinations": `Try each way to fill it${entries && ` around ${entries}`}, with no digit twice in cells that see each other. In those that work`,
  }[step.technique as string];
  const upshot =
    kept.length > 0
      ? kept.join("; ")
      : step.placements.length > 0
        ? "only one digit fits"
        : "some candidates cannot fit";
  const known = step.technique === "rule-limits" && !entries ? limit?.(rule, size) : undefined;
  return `${sentence(size)} Take ${clue}. ${known ? `${known} ` : ""}${grounds}, ${upshot}. ${say.outcome}`;
}

export function tellRulePlaces(
  { cells }: Step,
  { unit, digit }: ProofOf<"rule-places">,
  say: Phrases,
): string {
  return `In ${say.unit(unit)}, ${digit} can only go in ${say.anyOf(cells)}. A candidate that would break a rule with each of those must go. ${say.outcome}`;
}
