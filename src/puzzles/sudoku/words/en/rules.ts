import type { RuleWordings } from "../ruleParts";

export const sudokuRules: RuleWordings = {
  regions: { name: "Jigsaw", sentence: () => "Each region with a heavy line around it holds every digit once." },
  diagonals: { name: "Diagonals", sentence: () => "Each of the two long diagonals holds every digit once." },
  cages: {
    name: "Killer",
    sentence: () => "The digits in a dashed cage do not repeat, and add up to the number in its corner.",
  },
  "anti-knight": { name: "Anti-knight", sentence: () => "Cells a knight’s move apart never hold the same digit." },
};
