import * as v from "valibot";
import { type Cage, FIELD_KINDS, isRule, type Rule } from "./index";

/** The stored form of a puzzle's rules, as entries for `v.object`. Only `requirePuzzle` knows whether they suit a grid. */
export const rulesEntries = {
  regions: v.optional(v.custom<number[]>(FIELD_KINDS.regions.schema)),
  diagonals: v.optional(v.custom<boolean>(FIELD_KINDS.diagonals.schema)),
  cages: v.optional(v.custom<Cage[]>(FIELD_KINDS.cages.schema)),
  rules: v.optional(v.array(v.custom<Rule>(isRule))),
};
