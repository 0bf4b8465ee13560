import { number } from "../../../../common/words/parts";

// What goes on the sheets of magic squares, and the messages that announce those sheets.

export const magicSheets = {
  sheetNames: {
    square: "Magic square",
    list: (order: number): string => `Magic squares ${order}×${order}`,
    count: "Order 5 count",
  },
  sumLabels: { diagonal: "diagonal ↘", antiDiagonal: "diagonal ↙" },
  numbered: (index: number): string => `No. ${index}`,
  search: {
    orderShown: (range: string): string =>
      `${range} numbers the cells from 0 in the order that the search fills them: one diagonal, the other, then row by row. It is not a magic square.`,
    title: (count: number, isAll: boolean, order: number, kind: string): string => {
      const squares = `${kind || "magic"} ${count === 1 ? "square" : "squares"} of order ${order}`;
      if (count === 1) return `The ${isAll ? "only" : "first"} ${squares}`;
      return `${isAll ? "All" : "The first"} ${number(count)} ${squares}`;
    },
    eachSum: (sum: number): string => `Each line adds up to ${sum}.`,
    withTurns: "Rotations and reflections are included.",
    withoutTurns: "Rotations and reflections are left out (Frénicle form).",
    listed: (title: string, sheet: string): string => `${title}: see the new sheet “${sheet}”.`,
  },
  count: {
    done: (total: number, seconds: number): string =>
      `There are ${number(total)} magic squares of order 5, not counting rotations and reflections. The search took ${number(seconds)} seconds.`,
    showTable: "Show the counts by centre",
    title: "Magic squares of order 5, by centre",
    subtitle: "Rotations and reflections of a square count as one.",
    centre: "Centre",
    squares: "Squares",
    total: "Total",
    tableWritten: (total: number, sheet: string): string =>
      `The ${number(total)} squares are counted by centre on the new sheet “${sheet}”.`,
  },
};
