// The person's own puzzles, from a column or a file, in place of new ones.
import { PuzzleError } from "../../../../common/errors";
import { bytesOf } from "../../../../common/files/chosen";
import type { FileBytes } from "../../../../common/files/kinds";
import { addressOf, partOf } from "../../../../excel/address";
import { cutToUsed, readInBands } from "../../../../excel/bands";
import { valuesIn } from "../../../../excel/queries";
import { Refusal } from "../../../../excel/refusal";
import type { ActionContext } from "../../../../excel/actionContext";
import type { Puzzle } from "../../engine/puzzle";
import { writePuzzle } from "../../engine/text/write";
import { type OwnPuzzles, describeOwnError } from "../../print/ownPuzzles";
import { bookFormWords } from "../../../../print/words";
import { compute } from "../../../../common/worker/compute";
import { action } from "../../../../excel/actions/action";
import { observable } from "../../../../common/observable";
import type { Outcome } from "../../../../excel/actions/outcome";
import type { SudokuCode } from "../codes";
import { sudokuWords } from "../../words";

export const ownPuzzles = observable<OwnPuzzles | undefined>(undefined);

// Room for a whole book of grids that are drawn a line to a cell.
const MOST_ROWS = 30_000;

export const takeSelectedPuzzles = action(async (context) => {
  const text = sudokuWords(context.words);
  const { sheet, selection } = await context.readSelection({});
  if (selection.columns > 1)
    throw new Refusal<SudokuCode>("not-a-column", text.notAColumn(addressOf(selection)));
  const column = await cutToUsed(context, sheet, selection);
  if (column.rows > MOST_ROWS) throw new Refusal("too-large", text.tooManyRows(addressOf(column), MOST_ROWS));
  const cells = async (): Promise<unknown[]> => {
    const bands: unknown[][] = [];
    for await (const { result } of readInBands(context, sheet, column, valuesIn)) bands.push(result.flat());
    return bands.flat();
  };
  return take(context, addressOf(column), cells, (line) => addressOf(partOf(column, line - 1, 0)));
});

export const takePuzzleFile = action((context, file: File) => take(context, file.name, () => bytesOf(file)));

/** The puzzle that is being played, without the player's digits. */
export const takePlayedPuzzle = action((context, puzzle: Puzzle) =>
  take(context, bookFormWords(context.words).thisSheet, async () => [writePuzzle(puzzle)]),
);

async function take(
  { task, words }: ActionContext,
  source: string,
  read: () => Promise<FileBytes | unknown[]>,
  nameLine?: (line: number) => string,
): Promise<Outcome> {
  try {
    const puzzles = await compute(task, "sudoku.readForBook", await read());
    ownPuzzles.set({ puzzles, source });
    return {
      tone: "success",
      code: "own-puzzles",
      message: bookFormWords(words).ownInUse(puzzles.length, source),
    };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw new Refusal(error.code, describeOwnError(words, error, source, nameLine));
  }
}
