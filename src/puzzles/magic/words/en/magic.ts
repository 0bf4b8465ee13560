import { all, number } from "../../../../common/words/parts";
import { magicPane } from "./pane";
import { magicSheets } from "./sheets";

const ARGUMENTS: Record<string, string> = { pages: "number of pages", limit: "number of squares" };

export const magic = {
  ...magicSheets,
  pane: magicPane,
  about: (range: string, message: string): string => `${range}: ${message}`,
  squaresRecord: "this sheet’s record of its magic squares",
  kinds: {
    standard: "standard",
    pandiagonal: "pandiagonal",
    associative: "associative",
    "most-perfect": "most-perfect",
    bordered: "bordered",
    random: "random",
    bimagic: "bimagic",
    "semi-magic": "semi-magic",
  },
  options: {
    inUse: (names: string[]): string => `Options in use: ${names.join(", ")}.`,
    steps: (start: string, step: string): string => `from ${start} in steps of ${step}`,
    sum: (sum: string): string => `magic sum ${sum}`,
    liveSums: "live sums",
    colourScale: "colour scale",
    drawsGrid: "square cells and borders",
  },
  insert: {
    done: (order: number, range: string, sum: string): string =>
      `A magic square of order ${number(order)} is in ${range}. Each row, column and diagonal adds up to ${sum}.`,
    rounded: "Its numbers are rounded to the 15 digits that Excel keeps.",
    notDrawn: "The sheet is not empty, so its cells keep their size and borders.",
    unbounded:
      "Whole rows or columns are selected, so nothing was written. Select one cell, or a square range such as B2:E5.",
    notSquare: (range: string, rows: number, columns: number): string =>
      `${range} is ${number(rows)} by ${number(columns)}, which is not a square, so nothing was written. Select as many rows as columns, or one cell.`,
    tooLarge: (order: number, max: number): string =>
      `The selection is ${number(order)} by ${number(order)}, and the largest order is ${number(max)}. Select a smaller square, or one cell.`,
  },
  impossible: {
    "order-two": (): string =>
      "There is no magic square of order 2. Its top row and left column share a cell, so to have the same sum, their other cells would need the same number. Choose order 3 or more.",
    "singly-even": (kind: string, order: number): string =>
      `There is no ${kind} square of order ${number(order)}: at orders 6, 10, 14 and so on, consecutive numbers cannot balance that way. Choose an odd order from 5, a multiple of 4, or another kind.`,
    "order-three": (): string =>
      "There is no pandiagonal square of order 3: only one magic square of that order exists, and its broken diagonals have other sums. Choose order 4 or 5, or another kind.",
    "not-multiple-of-four": (kind: string, order: number): string =>
      `There is no ${kind} square of order ${number(order)}: its 2×2 blocks and diagonal pairs balance only where the order is a multiple of 4. Choose such an order, or another kind.`,
    "core-of-order-two": (): string =>
      "There is no bordered square of order 4: inside its border would be a magic square of order 2, and none exists. Choose order 3, or 5 or more, or another kind.",
  },
  famous: {
    "lo-shu": { name: "Lo Shu", body: "This is the Lo Shu of ancient China." },
    durer: {
      name: "Dürer",
      body: "It is from Dürer’s Melencolia I, whose year, 1514, is in the bottom row.",
    },
    khajuraho: {
      name: "Khajuraho",
      body: "It is inscribed in the Parshvanatha temple at Khajuraho, India.",
    },
  },
  birthday: {
    done: (range: string, top: number[], sum: number): string =>
      `A birthday square for ${top.join(" ")} is in ${range}. Each row, column and diagonal adds up to ${sum}.`,
    shortYear: (year: number): string =>
      `Do you mean the year ${year}? The square holds the century too, so choose the year, or type all of it.`,
    useYear: (year: number): string => `Use the year ${year}`,
    dateRepeats: (numbers: number[]): string => `The date itself repeats ${all(numbers)}.`,
    repeats: (numbers: number[]): string =>
      `This date allows no square whose other numbers are all positive and different, so ${all(numbers)} had to be repeated.`,
    usesZero: "Positive numbers alone cannot make this date’s sum, so 0 had to be used.",
  },
  errors: {
    cells: (names: string[], more: number): string =>
      all(more > 0 ? [...names, `${number(more)} more`] : names),
    oneCell: "Only one cell is selected. Select the whole square, with any blanks.",
    empty: "Every cell is blank. Select a square of numbers.",
    notSquare: (rows: number, columns: number): string =>
      `This is ${number(rows)} by ${number(columns)}, which is not a square. Select as many rows as columns.`,
    tooLarge: (order: number, max: number): string =>
      `This is of order ${number(order)}, and the limit is ${number(max)}. Select a smaller square.`,
    blank: (cells: string, count: number): string =>
      `${cells} ${count === 1 ? "is" : "are"} blank, where a number is expected. Use Complete to fill blanks.`,
    notNumber: (cell: string, found: string): string =>
      `${cell} holds “${found}”, where a number is expected.`,
    alsoAtFault: (cells: string): string => `The cells that are not numbers are ${cells}.`,
    badSet: (found: string): string =>
      `“${found}” in the numbers to use cannot be read. Type them as “0 to 8”, as “2, 4, … 18”, or as a list with commas.`,
    setSize: (found: number, expected: number): string =>
      `This square holds ${number(expected)} numbers, but ${number(found)} are stated. State them all, the givens too.`,
    setTooLarge: (max: number): string => `At most ${number(max)} numbers to use can be stated.`,
    tooManyDigits: (cells: string): string =>
      `The number in ${cells} is too long to add exactly. At most 15 digits are expected.`,
    digitsLost: (max: number): string =>
      `These numbers would need more than the ${max} digits that Excel keeps. Choose a smaller start or sum, or a larger step.`,
    zeroStep: "With a step of 0, every number would be the same. Choose another step.",
    argument: (name: string): string => ARGUMENTS[name] ?? name,
    badValue: (name: string, found: string): string => `The ${name} cannot be ${found}.`,
    outOfRange: (name: string, found: string, min: number, max: number): string =>
      `The ${name} cannot be ${found} here. Choose a whole number from ${min} to ${number(max)}.`,
    randomTooLarge: (order: number, max: number): string =>
      `Random squares go up to order ${number(max)}, and this is order ${number(order)}. Choose a smaller order, or another kind.`,
  },
};
