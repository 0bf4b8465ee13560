import { select } from "../../../excel/operations";
import { firstBlank } from "../sheet/frame";
import { sheetAction } from "../../../excel/actions/action";
import { fromPosition, remembering } from "./position";
import { remark } from "./report";
import { sudokuWords } from "../words";

/** Ends the entering of a puzzle: the digits in the grid become its givens, if they have exactly one solution. */
export const startPlaying = sheetAction((visit, sheetId: string) => {
  visit.origin.sheetId = sheetId;
  return fromPosition(visit, (position) => {
    const { state, after } = remembering(position);
    const givens = position.state.puzzle.givens.filter(Boolean).length;
    return remark(
      visit,
      position.found,
      { tone: "success", code: "entered", message: sudokuWords(visit.words).entered(givens) },
      { state, after: [after, select([firstBlank(position.digits)])] },
    );
  });
});
