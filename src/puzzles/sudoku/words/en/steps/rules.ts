// The steps of modern rules. Each begins with the rule's own sentence.

import type { Rule } from "../../../engine/rules";
import type { Step } from "../../../engine/tutor/step";
import { type DigitsOfCells, allowedIn, endsOf, groundsIn } from "../../ruleSteps";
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
  const digitsOf = ({ digits, isRun }: DigitsOfCells): string =>
    isRun ? `${digits[0]} to ${digits[digits.length - 1]}` : any(digits);
  const grounds = groundsIn(step);
  const facts = all([
    ...proof.entries.map(say.is),
    ...grounds.map(
      (each) => `${say.allOf(each.cells)} ${each.cells.length > 1 ? "are each" : "is"} ${digitsOf(each)}`,
    ),
  ]);
  const kept = allowedIn(proof, step, size).map(
    (each) => `${say.allOf(each.cells)} ${each.areBarred ? "cannot" : "can only"} be ${digitsOf(each)}`,
  );
  const lead = {
    "rule-limits": facts ? `Here ${facts}, so` : "By the rule alone,",
    "rule-candidates":
      grounds.length > 0
        ? `Here ${facts}. Then of the candidates that are left,`
        : `${facts && `Here ${facts}. `}With the candidates that are left there,`,
    "rule-combinations": `${facts && `Here ${facts}. `}Try each way to fill those cells, with no digit twice where they see each other. In the ways that work,`,
  }[step.technique as string];
  const upshot =
    kept.join("; ") || (step.placements.length > 0 ? "only one digit fits" : "some candidates cannot fit");
  const known = step.technique === "rule-limits" && !facts && limit?.(rule, size);
  return [
    sentence(size),
    (step.cells.length > 1 || "sum" in rule) && `Take ${clue}.`,
    known,
    `${lead} ${upshot}.`,
    say.outcome,
  ]
    .filter(Boolean)
    .join(" ");
}

export function tellRulePlaces(
  { cells, eliminations }: Step,
  { unit, digit }: ProofOf<"rule-places">,
  say: Phrases,
): string {
  const marks = any(eliminations.map((mark) => `${mark.digit} in ${say.nameCell(mark.cell)}`));
  return `In ${say.unit(unit)}, ${digit} can only go in ${say.anyOf(cells)}. Putting ${marks} would rule out every one of those places. ${say.outcome}`;
}
