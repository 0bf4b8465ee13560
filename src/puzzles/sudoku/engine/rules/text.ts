// Rules as parts of `writePuzzle`'s line: `diagonals`, `anti-knight`, `thermometer:0+1+2_9+10`, `sandwich:12=0+1+…`.

import { FIELD_KINDS, kindNamed, type PuzzleRules } from "./index";
import type { RuleKind } from "./ruleKind";

/** Rules of one kind that follow each other share a part, so their order is kept. */
export function writeRules({ regions, diagonals, cages, rules = [] }: PuzzleRules): string[] {
  const parts: string[] = [];
  if (regions) parts.push(`regions:${FIELD_KINDS.regions.text.write(regions)}`);
  if (diagonals) parts.push("diagonals");
  if (cages) parts.push(`cages:${FIELD_KINDS.cages.text.write(cages)}`);
  rules.forEach((rule, index) => {
    const text = kindNamed(rule.kind).text.write(rule);
    if (text && rule.kind === rules[index - 1]?.kind) parts[parts.length - 1] += `_${text}`;
    else parts.push(text ? `${rule.kind}:${text}` : rule.kind);
  });
  return parts;
}

/** Adds what one part says. Gives undefined if the part is damaged, and throws if its rule is not known. */
export function withRulePart<Read extends PuzzleRules>(read: Read, part: string): Read | undefined {
  const [name, text = "", ...more] = part.split(":");
  if (name === "" || more.length > 0) return undefined;
  const field = Object.values<RuleKind<unknown>>(FIELD_KINDS).find(({ kind }) => kind === name);
  if (field) {
    const data = field.text.read(text);
    return field.schema(data) ? { ...read, [name]: data } : undefined;
  }
  const kind = kindNamed(name);
  const rules = text.split("_").map(kind.text.read);
  const isWhole = rules.every(kind.schema);
  return isWhole ? { ...read, rules: [...(read.rules ?? []), ...rules] } : undefined;
}
