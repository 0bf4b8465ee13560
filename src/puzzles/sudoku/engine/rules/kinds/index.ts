import type { RuleKind } from "../ruleKind";

/** The kinds that `Puzzle.rules` may hold. A new one needs its file, a place here, and its words. */
export const RULE_KINDS = [] as RuleKind<{ kind: string; cells?: number[] }>[];

type DataOf<Kind> = Kind extends RuleKind<infer Data> ? Data : never;

export type Rule = DataOf<(typeof RULE_KINDS)[number]>;
