import type { FIELD_KINDS, Rule } from "../engine/rules";

/** What one language says of a kind of rule. */
export interface RuleWording {
  name: string;
  /** The rule, as it is stated beside a grid of this size. */
  sentence(size: number): string;
  /** What a hint calls one of its clues, or the group that it makes. */
  clue?: string;
  /** What a solver knows of a clue while it is still empty, if that is worth a sentence. */
  limit?(rule: { kind: string; cells?: number[]; sum?: number }, size: number): string | undefined;
}

export type RuleWordings = Record<Rule["kind"] | keyof typeof FIELD_KINDS, RuleWording>;

/** A kind that is not known keeps the name that it came with. */
export const nameIn = (wordings: RuleWordings, kind: string | number): string =>
  Object.entries<RuleWording>(wordings).find(([known]) => known === kind)?.[1].name ?? String(kind);
