// Written by scripts/listPuzzles.js from ../index.ts. Do not edit.
import { sudokuPrintable } from "../sudoku/print/printable";
import { minesweeperPrintable } from "../minesweeper/print/printable";
import { magicPrintable } from "../magic/print/printable";

export const PRINTABLES = [sudokuPrintable, minesweeperPrintable, magicPrintable];
