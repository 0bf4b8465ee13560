// The steps of modern rules. Each begins with the rule's own sentence.

import type { Rule } from "../../../engine/rules";
import type { Step } from "../../../engine/tutor/step";
import { allowedIn, endsOf } from "../../ruleSteps";
import type { ProofOf } from "../../stepParts";
import { sudokuRules } from "../rules";
import { any, type Phrases } from "./phrases";

export function clueName({ cells }: Step, rule: Rule, say: Phrases): string {
  const [{ clue }, ends] = [sudokuRules[rule.kind], endsOf(rule)];
  if (!clue || !ends) return `${say.allOf(cells)} `;
  const [first, last] = [ends.first, ends.last].map(say.nameCell);
  if (first === last) return `${first} を通る${clue}`;
  return ends.isPair ? `${first} と ${last} の間の${clue}` : `${first} から ${last} までの${clue}`;
}

export function tellRule(
  step: Step,
  proof: ProofOf<"rule" | "rule-digit">,
  say: Phrases,
  size: number,
): string {
  const { rule } = proof;
  const { sentence, limit } = sudokuRules[rule.kind];
  const clue = clueName(step, rule, say) + ("sum" in rule ? `（合計 ${rule.sum}）` : "");
  if (proof.kind === "rule-digit") {
    const places = say.anyOf(step.candidates.map(({ cell }) => cell));
    const upshot = step.placements.length > 0 ? "入ります。" : `入るので、${say.notSeeing(proof.digit)}`;
    return `${sentence(size)}${clue}は、どう埋めても ${places} に ${proof.digit} が${upshot}${say.outcome}`;
  }
  const entries = proof.entries.map(({ cell, digit }) => `${say.nameCell(cell)} の ${digit} `).join("と ");
  const kept = allowedIn(proof, step).map(
    ({ cells, digits, isRun }) =>
      `${say.allOf(cells)} は ${isRun ? `${digits[0]}～${digits[digits.length - 1]}` : any(digits)}`,
  );
  const grounds = {
    "rule-limits": entries ? `${entries}から` : "ルールだけから",
    "rule-candidates": `${entries && `${entries}と`}今の候補から`,
    "rule-combinations": `${entries && `${entries}をふまえ、`}互いに影響するマスで数字が重ならない埋め方をすべて試すと`,
  }[step.technique as string];
  const upshot =
    kept.length > 0
      ? `${kept.join("、")} に限られます`
      : step.placements.length > 0
        ? "入る数字が 1 つに決まります"
        : "入らない候補がわかります";
  const known = step.technique === "rule-limits" && !entries ? limit?.(rule, size) : undefined;
  return `${sentence(size)}${clue}を見ます。${known ?? ""}${grounds}、${upshot}。${say.outcome}`;
}

export function tellRulePlaces(
  { cells }: Step,
  { unit, digit }: ProofOf<"rule-places">,
  say: Phrases,
): string {
  return `${say.unit(unit)}で ${digit} が入るのは ${say.anyOf(cells)} だけです。どこに入ってもルールに反してしまう候補は消えます。${say.outcome}`;
}
