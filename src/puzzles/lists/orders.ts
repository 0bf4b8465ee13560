// Written by scripts/listPuzzles.js from ../index.ts. Do not edit.
import { sudokuOrders } from "../sudoku/print/orders";
import { magicOrders } from "../magic/print/orders";

export const PUZZLE_ORDERS = [...sudokuOrders, ...magicOrders];
