// The chance of a mine in every cell of a position.
import { cutIntoRows } from "./board";
import { Budget, ifAffordable } from "./count/budget";
import { estimateRisks } from "./count/estimate";
import { spreadRisks, tallyOf, type Tally } from "./count/tally";
import { noMinefieldFits, readView, type VisibleBoard } from "./position";
import { remainder, settle } from "./settle";

export interface BoardSurvey {
  /** For each cell, row by row. An opened cell has 0. Both 0 and 1 are certain, even in an estimate. */
  readonly risks: readonly number[];
  /** The covered cells that are certainly safe, the plainest first. */
  readonly safe: readonly number[];
  /** The position without the cells that single numbers settle. */
  readonly core: VisibleBoard;
  /** The count of the core's minefields, or undefined when the risks are estimates. */
  readonly tally: Tally | undefined;
}

/** A step stands for about one stored number, so this bounds memory as well as time. */
const COUNTING_STEPS = 5_000_000;

/**
 * The exact chance of a mine in each cell, when every minefield of `mines` mines that fits the view is equally likely.
 * Only a cell that is certainly safe (or opened) has 0, and only a certain mine has 1.
 * Throws `conflict` when no minefield fits, and `over-budget` when the position is too large to count.
 */
export function analyze(view: readonly string[], mines: number): number[][] {
  const position = readView(view, mines);
  const { risks } = surveyWith(position, (core) => count(core));
  return cutIntoRows(position, [...risks]);
}

/** Exact where the budget allows, and otherwise an estimate. */
export function surveyOf(position: VisibleBoard): BoardSurvey {
  return surveyWith(position, (core) => ifAffordable(() => count(core)));
}

function surveyWith(
  position: VisibleBoard,
  tryToCount: (core: VisibleBoard) => Tally | undefined,
): BoardSurvey {
  const settled = settle(position.clues);
  if (!settled) throw noMinefieldFits();
  const core = remainder(position, settled);
  const risks = new Array<number>(position.width * position.height).fill(0);
  for (const cell of settled.mined) risks[cell] = 1;
  const tally = tryToCount(core);
  if (tally) spreadRisks(tally, core.unknown, risks);
  else estimateRisks(core, risks);
  return { risks, safe: [...settled.safe, ...core.unknown.filter((cell) => risks[cell] === 0)], core, tally };
}

function count(core: VisibleBoard): Tally {
  const tally = tallyOf(core, new Budget(COUNTING_STEPS));
  if (!tally) throw noMinefieldFits();
  return tally;
}
