import type { RuleKind } from "../ruleKind";
import { antiKnight } from "./antiKnight";

/** The kinds that `Puzzle.rules` may hold. A new one needs its file, a place here, and its words. */
export const RULE_KINDS = [antiKnight];

type DataOf<Kind> = Kind extends RuleKind<infer Data> ? Data : never;

export type Rule = DataOf<(typeof RULE_KINDS)[number]>;
