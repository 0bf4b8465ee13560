// The names by which a new puzzle's rules are asked for.

import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import { kindNamed, type Rule } from "./index";
import { RULE_KINDS } from "./kinds";
import type { RuleKind } from "./ruleKind";

/** A kind of rule, or a group of kinds. */
export type Family = Rule["kind"] | "windoku" | "odd-even" | "kropki" | "xv";

/** Those to offer: a group in place of its kinds. */
export const FAMILIES = /* @__PURE__ */ (() =>
  [...new Set(RULE_KINDS.map(({ kind, family }) => family ?? kind))] as readonly Family[])();

/** The kinds that these names stand for, with the clues that any of them says are all given. */
export function kindsOf(families: readonly string[]): RuleKind<Rule>[] {
  const all = RULE_KINDS.map(({ kind }) => kindNamed(kind));
  const named = families.flatMap((name) => {
    const group = all.filter(({ family }) => family === name);
    return group.length > 0 ? group : kindNamed(name);
  });
  return all.filter((each) => named.some((one) => one === each || one.completes?.includes(each.kind)));
}

export function requireFamilies(families: readonly Family[]): void {
  if (!Array.isArray(families) || families.findIndex((name) => typeof name !== "string") >= 0) {
    throw new PuzzleError("bad-argument", `rules must be an array of names: ${FAMILIES.join(", ")}`, {
      details: { argument: "rules", found: quoteCell(families) },
    });
  }
  kindsOf(families);
}
