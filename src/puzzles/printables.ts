// The puzzles that a book or a class pack can hold.
import type { Printables } from "../print/printable";
import { magicPrintable } from "./magic/print/printable";
import { minesweeperPrintable } from "./minesweeper/print/printable";
import { sudokuPrintable } from "./sudoku/print/printable";

/** The first is the usual one. */
export const PRINTABLES: Printables = [sudokuPrintable, minesweeperPrintable, magicPrintable];
