import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import type { Grid } from "../grid";
import type { Puzzle } from "../puzzle";
import { solve } from "../solve";
import { noSolution } from "./explain";
import { candidateGridOf } from "./ladder";
import { HINT_LADDER } from "./players/hintLadder";
import { shortlistKey } from "./players/shortlist";
import { byEase } from "./rung";
import type { Step, Technique } from "./step";
import { type NamedTechnique, TECHNIQUES } from "./techniques";

export function requireTechnique(technique: unknown): asserts technique is NamedTechnique {
  if (TECHNIQUES.includes(technique as NamedTechnique)) return;
  throw new PuzzleError("bad-argument", `technique must be one of ${TECHNIQUES.join(", ")}`, {
    details: { argument: "technique", found: quoteCell(technique) },
  });
}

/**
 * Every step that applies to this position, or every one of a technique, in the order in which hints prefer them.
 * Of those that share a technique and a result, only the easiest is given.
 */
export function findSteps(puzzle: Grid | Puzzle, technique?: Technique): Step[] {
  if (technique !== undefined && technique !== "trial") requireTechnique(technique);
  const { status, solution } = solve(puzzle);
  if (!solution) throw noSolution(puzzle);
  const board = candidateGridOf(puzzle);
  const steps = new Map<string, Step>();
  for (const rung of board.blanks > 0 ? HINT_LADDER(board.shape) : []) {
    const wanted = rung.techniques.filter((each) => technique === undefined || each === technique);
    if (wanted.length === 0 || (rung.assumesUnique && status !== "unique")) continue;
    const found: (Step | undefined)[] = [];
    if (rung.list) rung.list(board, (step) => found.push(step), solution);
    // A rung that cannot list is slow, so it is asked only when nothing easier applies.
    else if (steps.size === 0) found.push(rung.find(board, solution));
    for (const step of found
      .filter((each): each is Step => !!each && wanted.includes(each.technique))
      .sort(byEase)) {
      const type = "escape" in step.proof ? step.proof.escape.type : "";
      const key = [step.technique, type, shortlistKey(step.placements), shortlistKey(step.eliminations)].join(
        " ",
      );
      const known = steps.get(key);
      if (!known || byEase(step, known) < 0) steps.set(key, step);
    }
  }
  return [...steps.values()];
}
