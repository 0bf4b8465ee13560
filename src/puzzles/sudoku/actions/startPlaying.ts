import { select } from "../../../excel/operations";
import { firstBlank } from "../sheet/frame";
import { sheetAction } from "../../../excel/actions/action";
import { fromPosition, remembering } from "./position";
import { remark } from "./report";
import { sudokuWords } from "../words";

/** Ends the entering of a puzzle: the digits in the grid become its givens, if they have exactly one solution. */
export const startPlaying = sheetAction((context, sheetId: string) => {
  context.origin.sheetId = sheetId;
  return fromPosition(context, (position) => {
    const { state, after } = remembering(position);
    const givens = position.state.puzzle.givens.filter(Boolean).length;
    return remark(
      context,
      position.found,
      { tone: "success", code: "entered", message: sudokuWords(context.words).entered(givens) },
      { state, after: [after, select([firstBlank(position.digits)])] },
    );
  });
});
