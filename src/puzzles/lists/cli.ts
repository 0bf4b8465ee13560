// Written by scripts/listPuzzles.js from ../index.ts. Do not edit.
import { sudokuCli } from "../sudoku/cli";
import { magicCli } from "../magic/cli";

export const PUZZLE_CLIS = [sudokuCli, magicCli];
