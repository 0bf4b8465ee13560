import { quoteCell } from "../../../common/cells";
import type { PuzzleError } from "../../../common/errors";
import { compute } from "../../../common/worker/compute";
import { words } from "../../../excel/actions/officeLanguage";
import { numberIn } from "../../../excel/functions/arguments";
import { type FunctionValue, type Invocation, badInput, call, noAnswer } from "../../../excel/functions/call";
import { MAX_SIDE } from "../engine/board";
import { FLAG_SIGNS } from "../engine/files/readPosition";
import { formulaWords } from "../words/formulas";

/** A flag counts as covered, since it can be wrong. */
function signOf(cell: FunctionValue, row: number, column: number): string {
  const text =
    String(cell ?? "")
      .normalize("NFKC")
      .trim()
      .toUpperCase() || "0";
  if (/^[#0-8]$/.test(text)) return text;
  if (FLAG_SIGNS.includes(text)) return "#";
  throw badInput(formulaWords(words()).badCell(words().position(row + 1, column + 1), quoteCell(cell)));
}

export async function odds(
  range: FunctionValue[][],
  mines: FunctionValue,
  invocation: Invocation,
): Promise<number[][]> {
  const text = formulaWords(words());
  const width = range[0].length;
  if (Math.max(range.length, width) > MAX_SIDE) throw badInput(text.tooLarge(MAX_SIDE));
  const view = range.map((cells, row) => cells.map((cell, column) => signOf(cell, row, column)).join(""));
  const covered = view.join("").split("#").length - 1;
  const total = numberIn("mines", mines, 0);
  if (!Number.isInteger(total) || total < 0 || total > covered) throw badInput(text.badTotal(total, covered));
  const describe = ({ cells: [cell] = [] }: PuzzleError): string =>
    cell === undefined
      ? text.noFit
      : text.fewNeighbours(words().position(Math.floor(cell / width) + 1, (cell % width) + 1));
  const { risks, exact } = await call(invocation, describe, (watcher) =>
    compute(watcher, "minesweeper.odds", view, total),
  );
  // A number in a cell cannot say that it is an estimate.
  if (!exact) throw noAnswer(text.notExact);
  return range.map((_, row) => Array.from(risks.slice(row * width, (row + 1) * width)));
}
