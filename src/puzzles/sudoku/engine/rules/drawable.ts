import { PuzzleError } from "../../../../common/errors";
import type { Rules } from "./index";
import { RULE_TECHNIQUES, TECHNIQUES } from "../tutor/techniques";

/** Those whose practice positions can be drawn. */
export const DRAWN_TECHNIQUES = TECHNIQUES.filter((each) => !RULE_TECHNIQUES.some((other) => other === each));

/** The board, the sheet and print do not draw decorations, so they refuse a rule rather than leave it out. */
export function requireDrawable({ rules }: Rules): void {
  if (!rules?.length) return;
  const rule = rules[0].kind;
  throw new PuzzleError("bad-shape", `The rule ${rule} cannot be drawn here`, {
    details: { fault: "undrawn-rule", rule },
  });
}
