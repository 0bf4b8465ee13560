// The steps of modern rules. Each begins with the rule's own sentence.

import type { Rule } from "../../../engine/rules";
import type { Step } from "../../../engine/tutor/step";
import { type DigitsOfCells, allowedIn, endsOf, groundsIn } from "../../ruleSteps";
import type { ProofOf } from "../../stepParts";
import { sudokuRules } from "../rules";
import { all, any, type Phrases } from "./phrases";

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
  const tell = ({ cells, digits, isRun }: DigitsOfCells): string =>
    `${say.allOf(cells)} は ${isRun ? `${digits[0]}～${digits[digits.length - 1]}` : any(digits)}`;
  const grounds = groundsIn(step);
  const facts = [...proof.entries.map(say.is), ...grounds.map(tell)].join("、");
  const kept = allowedIn(proof, step, size).map((each) =>
    each.areBarred ? `${say.allOf(each.cells)} は ${all(each.digits)} 以外` : `${tell(each)} `,
  );
  const lead = {
    "rule-limits": facts ? `${facts} なので` : "ルールだけから",
    "rule-candidates":
      grounds.length > 0
        ? `${facts} なので、今の候補のうちでは`
        : `${facts && `${facts} です。`}今の候補から`,
    "rule-combinations": `${facts && `${facts} です。`}互いに影響するマスで数字が重ならない埋め方をすべて試すと`,
  }[step.technique as string];
  const upshot =
    kept.length > 0
      ? `${kept.join("、").replaceAll(" 、", "、")}に限られます`
      : step.placements.length > 0
        ? "入る数字が 1 つに決まります"
        : "入らない候補がわかります";
  const known = step.technique === "rule-limits" && !facts ? limit?.(rule, size) : undefined;
  const take = step.cells.length > 1 || "sum" in rule ? `${clue}を見ます。` : "";
  return `${sentence(size)}${take}${known ?? ""}${lead}、${upshot}。${say.outcome}`;
}

export function tellRulePlaces(
  { cells, eliminations }: Step,
  { unit, digit }: ProofOf<"rule-places">,
  say: Phrases,
): string {
  const marks = eliminations
    .map((mark) => `${say.nameCell(mark.cell)} に ${mark.digit} `)
    .join("、または ")
    .replaceAll(" 、", "、");
  return `${say.unit(unit)}で ${digit} が入るのは ${say.anyOf(cells)} だけです。${marks}を入れると、そのどこにも入らなくなります。${say.outcome}`;
}
