// The ids are those of metadata.json. Excel puts the manifest's namespace, PUZZLE, before them.
import * as magic from "../puzzles/magic/functions";
import * as sudoku from "../puzzles/sudoku/functions";

if (typeof CustomFunctions !== "undefined") {
  CustomFunctions.associate({
    SUDOKU: sudoku.solution,
    "SUDOKU.COUNT": sudoku.count,
    "SUDOKU.RATE": sudoku.rating,
    "SUDOKU.HINT": sudoku.hint,
    MAGIC: magic.square,
    "MAGIC.CHECK": magic.check,
    "MAGIC.COMPLETE": magic.completion,
  });
}
