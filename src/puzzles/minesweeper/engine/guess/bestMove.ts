import { PuzzleError } from "../../../../common/errors";
import { coordinatesOf, type Coordinates } from "../board";
import { Budget, ifAffordable } from "../count/budget";
import type { Fillings } from "../count/fillings";
import { tallyOf } from "../count/tally";
import { readView } from "../position";
import { remainder, settle } from "../settle";
import { surveyOf, type BoardSurvey } from "../survey";
import { perfectMove } from "./endgame";
import { promisingMove } from "./lookAhead";
import { INLAND, isAllOf, Outlook } from "./outlook";
import { twinsOf } from "./twins";

const RECOUNT_STEPS = 2_000_000;
const ENDGAME_STEPS = 15_000_000;
const TWIN_STEPS = 2_000_000;
const LOOK_AHEAD_STEPS = 4_000_000;

/**
 * A cell that is certainly safe if there is one, and otherwise the guess judged most likely to win the game.
 * The same view always gives the same move. Throws `no-solution` when only mines are still covered.
 */
export function bestMove(view: readonly string[], mines: number): Coordinates {
  const position = readView(view, mines);
  const survey = surveyOf(position);
  return coordinatesOf(position, survey.safe[0] ?? bestGuess(survey));
}

/** The cell to open when none is certainly safe. */
export function bestGuess(survey: BoardSurvey): number {
  const { core, risks } = survey;
  const choices = core.unknown.filter((cell) => risks[cell] < 1);
  if (choices.length === 0) {
    throw new PuzzleError("no-solution", "No move is left: every covered cell is a mine");
  }
  const outlook = outlookOf(survey);
  if (!outlook) return choices.reduce((best, cell) => (risks[cell] < risks[best] ? cell : best));

  const perfect = searchEndgame(outlook);
  if (perfect !== undefined) return perfect;
  const twins = twinsOf(outlook, new Budget(TWIN_STEPS));
  // A forced fifty-fifty goes first: waiting cannot improve it, and its number may help elsewhere.
  const forced = choices.find((cell) => isAllOf(twins.unavoidable[cell], risks[cell]));
  return forced ?? promisingMove(outlook, twins, new Budget(LOOK_AHEAD_STEPS));
}

/** Sets aside the mines that only counting found. Undefined when the position is too large to look ahead in. */
function outlookOf({ core, risks, tally }: BoardSurvey): Outlook | undefined {
  if (!tally) return undefined;
  const mined = core.unknown.filter((cell) => risks[cell] === 1);
  if (mined.length === 0) return new Outlook(core, tally, risks);
  const settled = settle(core.clues, { safe: [], mined });
  const position = settled && remainder(core, settled);
  const recount = position && ifAffordable(() => tallyOf(position, new Budget(RECOUNT_STEPS)));
  return recount && new Outlook(position, recount, risks);
}

/** Perfect play in a pocket, which is a small game of its own, or else on the whole board. */
function searchEndgame(outlook: Outlook): number | undefined {
  const { position, tally, partOf } = outlook;
  const budget = new Budget(ENDGAME_STEPS);
  const plainly = (count: number): number => Math.round(tally.arithmetic.ratio(count, tally.arithmetic.one));
  for (const [index, part] of tally.parts.entries()) {
    if (part.ways.length > 1) continue;
    const unknown = cellsOf(part);
    if (unknown.some((cell) => outlook.unknownAround(cell).some((other) => partOf[other] !== index)))
      continue;
    const pocket = { ...position, unknown, mines: part.fewest, clues: part.region.clues };
    const move = perfectMove(pocket, plainly(part.ways[0]), budget);
    if (move !== undefined) return move;
  }
  const unknown = [
    ...tally.parts.flatMap(cellsOf),
    ...position.unknown.filter((cell) => partOf[cell] === INLAND),
  ];
  return perfectMove({ ...position, unknown }, plainly(tally.minefields), budget);
}

function cellsOf(part: Fillings): number[] {
  return part.region.boxes.flatMap((box) => box.cells);
}
