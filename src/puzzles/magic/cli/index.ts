import type { Command } from "commander";
import { examples } from "../../../common/cli/options";
import { addSquareCommands } from "./squares";
import { addWorksheetCommand } from "./worksheets";

export function magicCli(program: Command): void {
  const magic = program
    .command("magic")
    .description("make, check and complete magic squares, and make worksheets");
  addSquareCommands(magic);
  addWorksheetCommand(magic);
  magic.addHelpText("after", examples("cell-puzzles magic square 5", "cell-puzzles magic complete --help"));
}
