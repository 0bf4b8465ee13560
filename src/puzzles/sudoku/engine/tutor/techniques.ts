/** The techniques of a sudoku with no rule but rows, columns and boxes. */
const PLAIN_TECHNIQUES = [
  "last-value",
  "hidden-single",
  "naked-single",
  "direct-pointing",
  "direct-claiming",
  "direct-hidden-pair",
  "direct-hidden-triple",
  "pointing",
  "claiming",
  "naked-pair",
  "naked-triple",
  "naked-quad",
  "hidden-pair",
  "hidden-triple",
  "hidden-quad",
  "x-wing",
  "swordfish",
  "jellyfish",
  "finned-x-wing",
  "finned-swordfish",
  "finned-jellyfish",
  "skyscraper",
  "two-string-kite",
  "turbot-fish",
  "grouped-turbot-fish",
  "empty-rectangle",
  "simple-colouring",
  "remote-pair",
  "xy-wing",
  "xyz-wing",
  "w-wing",
  "wxyz-wing",
  "als-wing",
  "als-xz",
  "als-xy-wing",
  "sue-de-coq",
  "unique-rectangle",
  "hidden-rectangle",
  "unique-loop",
  "bug",
  "x-chain",
  "x-cycle",
  "xy-chain",
  "xy-cycle",
  "alternating-chain",
  "nice-loop",
  "forcing-chain",
  "nishio",
  "cell-forcing-chain",
  "unit-forcing-chain",
  "dynamic-forcing-chain",
  "dynamic-forcing-chain-plus",
  "nested-forcing-chain",
] as const;

export const KILLER_TECHNIQUES = [
  "cage-remainder",
  "cage-combinations",
  "cage-digit",
  "rule-of-45",
  "rule-of-45-multiple",
] as const;

export const JIGSAW_TECHNIQUES = ["common-peer", "law-of-leftovers"] as const;

/** For thermometers, dots and every other rule that says more than which cells differ. */
export const RULE_TECHNIQUES = [
  "rule-limits",
  "rule-candidates",
  "rule-combinations",
  "rule-digit",
  "rule-places",
] as const;

/** Every technique that has a name and a lesson. */
export const TECHNIQUES = [
  ...PLAIN_TECHNIQUES,
  ...KILLER_TECHNIQUES,
  ...JIGSAW_TECHNIQUES,
  ...RULE_TECHNIQUES,
] as const;

export type NamedTechnique = (typeof TECHNIQUES)[number];

/** An open set: later releases may add to it. */
export type Technique = NamedTechnique | "trial";
