import type { Command } from "commander";
import { examples } from "../../../common/cli/options";
import type { Printables } from "../../../print/printable";
import { addAnswerCommands } from "./answers";
import { addMakingCommands } from "./making";

export function sudokuCli(program: Command, printables: Printables): void {
  const sudoku = program
    .command("sudoku")
    .description("solve, rate, explain and generate sudokus, and make books");
  addAnswerCommands(sudoku);
  addMakingCommands(sudoku, printables);
  sudoku.addHelpText(
    "after",
    examples("cell-puzzles sudoku solve puzzles.txt", "cell-puzzles sudoku book --help"),
  );
}
