// Advice from what the player sees: the numbers and the total of mines, never the flags or the minefield.
// Arguments and results are plain data, so that they can cross to a worker. A cell is counted from 0, row by row.
import { requireInteger } from "../../../common/errors";
import { bestGuess } from "./guess/bestMove";
import { readView, type VisibleBoard } from "./position";
import { reason } from "./reasoning/reason";
import type { Reasoning } from "./reasoning/conclusion";
import { surveyOf, type BoardSurvey } from "./survey";

export type Hint =
  | ({ readonly kind: "safe" } & Reasoning)
  /** When `exact` is false the risk is an estimate, and a safe cell may have been missed. */
  | { readonly kind: "guess"; readonly cell: number; readonly risk: number; readonly exact: boolean };

export interface Odds {
  /** The chance of a mine in each cell; 0 in an opened one. Both 0 and 1 are certain, even in an estimate. */
  readonly risks: readonly number[];
  /** False when the position was too large to count, and the risks are estimates. */
  readonly exact: boolean;
  /** The covered cells that touch no number. They all have the same risk, so it is shown once. */
  readonly far: readonly number[];
}

export interface Review {
  /** The chance that the cell opened was a mine. */
  readonly risk: number;
  /** False when `risk` is an estimate. Then a guess in `best` does not show that no safe move existed. */
  readonly exact: boolean;
  /** What the coach would have played: a safe move existed if its kind is "safe". */
  readonly best: Hint;
  /** Why the cell opened was certainly a mine, if it was. */
  readonly blunder?: Reasoning;
}

/** A safe cell and the reasoning, or else the best guess. Throws `no-solution` when only mines are still covered. */
export function hint(view: readonly string[], mines: number): Hint {
  const position = readView(view, mines);
  return advise(position, surveyOf(position));
}

export function odds(view: readonly string[], mines: number): Odds {
  const position = readView(view, mines);
  const { risks, tally } = surveyOf(position);
  const frontier = new Set(position.clues.flatMap(({ cells }) => cells));
  return { risks, exact: tally !== undefined, far: position.unknown.filter((cell) => !frontier.has(cell)) };
}

/** Judges the move that opened `cell`, given the view before that move. */
export function review(view: readonly string[], mines: number, cell: number): Review {
  const position = readView(view, mines);
  requireInteger("cell", cell, 0, position.width * position.height - 1);
  const survey = surveyOf(position);
  const risk = survey.risks[cell];
  const blunder = risk === 1 && { blunder: reason(position, [cell], true) };
  return { risk, exact: survey.tally !== undefined, best: advise(position, survey), ...blunder };
}

function advise(position: VisibleBoard, survey: BoardSurvey): Hint {
  if (survey.safe.length > 0) return { kind: "safe", ...reason(position, survey.safe) };
  const cell = bestGuess(survey);
  return { kind: "guess", cell, risk: survey.risks[cell], exact: survey.tally !== undefined };
}
