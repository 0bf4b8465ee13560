// What Check, Complete and Show the working say. The numbers of a square come already written, in the givens' form.
import { all, number } from "../../../../common/words/parts";

export const magicAnswers = {
  check: {
    magic: (order: number, sum: string): string =>
      `A magic square of order ${number(order)}, with the sum ${sum}.`,
    notMagic: "Not magic.",
    repeats: (sum: string): string =>
      `Every row, column and diagonal adds up to ${sum}, but some numbers are repeated. In a magic square they are all different.`,
    wrongNumbers: (sum: string): string =>
      `Every row, column and diagonal adds up to ${sum}, but these are not the stated numbers.`,
    semiMagic: "Not magic, but semi-magic: the rows and columns have one sum.",
    normal: (last: number): string => `It uses 1 to ${number(last)}, once each.`,
    notNormal: (last: number, distinct: boolean): string =>
      `Its numbers are not 1 to ${number(last)}, ${distinct ? "but they are all different" : "and some are repeated"}.`,
    usesSet: (set: string): string => `It uses the stated numbers: ${set}.`,
    strangers: (cells: string, set: string): string =>
      `The numbers in ${cells} are not among ${set}, or are there too often.`,
    missing: (numbers: string): string => `Missing: ${numbers}.`,
    kinds: (names: string[]): string => `It is ${all(names)}.`,
    dudeney: (type: number): string => `Its Dudeney type is ${type}.`,
    linesOff: (count: number, sum: string): string =>
      `${count === 1 ? "One line does" : `${number(count)} lines do`} not add up to ${sum}:`,
    lines: {
      row: (first: string, last: string): string => `Row ${first}:${last}`,
      column: (first: string, last: string): string => `Column ${first}:${last}`,
      diagonal: (first: string, last: string): string => `Diagonal ${first} to ${last}`,
    },
    offLine: (line: string, sum: string, by: string, isHigh: boolean): string =>
      `${line} makes ${sum}, ${by} too ${isHigh ? "high" : "low"}.`,
    moreLines: (count: number): string => `And ${number(count)} more.`,
    again: (range: string): string => `Check ${range} again`,
  },
  complete: {
    normalRule: (last: number): string => `the numbers 1 to ${number(last)}`,
    setRule: (set: string): string => `the numbers ${set}`,
    anyRule: "any numbers",
    sumRule: (sum: string): string => `the sum ${sum}`,
    verdicts: {
      unique: (rule: string): string => `This is the only answer with ${rule}.`,
      multiple: (rule: string): string => `This is one of several answers with ${rule}.`,
      found: (rule: string): string =>
        `This is an answer with ${rule}. Whether there are others is not known.`,
      none: (rule: string): string => `There is no answer with ${rule}.`,
      undecided: (rule: string): string =>
        `Undecided: the search reached its limit without finding an answer with ${rule}, or proving that there is none.`,
    },
    notNormal: (last: number): string =>
      `There is no answer with the numbers 1 to ${number(last)}, but the givens fix the sum.`,
    sum: (sum: string): string => `Every line makes ${sum}.`,
    uses: (set: string): string => `It uses ${set}.`,
    repeats: (numbers: string): string => `Some numbers repeat: ${numbers}.`,
    sumOfSet: (sum: string, stated: string): string => `Those numbers give lines of ${sum}, not ${stated}.`,
    notInSet: (cells: string): string =>
      `What is given in ${cells} is not among them, or is there too often.`,
    filled: (count: number): string => (count === 1 ? "Filled 1 blank." : `Filled ${number(count)} blanks.`),
    unchanged: "Nothing was changed.",
    noBlanks: "There are no blanks to fill. Use Check to see whether it is magic.",
    unbounded: "Whole rows or columns are selected. Select just the square, with its blanks.",
    formulas: (cells: string): string =>
      `A formula in ${cells} shows no number. Complete never replaces a formula, so nothing was written. Clear it, or put the answer on a new sheet.`,
    spilled: (range: string): string =>
      `A formula spills into ${range}, so nothing was written. Paste the square as values, or put the answer on a new sheet.`,
    merged: (ranges: string): string =>
      `The cells of ${ranges} are merged, so nothing was written. Unmerge them, or put the answer on a new sheet.`,
    square: (range: string): string => `Complete ${range}`,
    allowAny: "Allow any numbers",
    again: (range: string): string => `Complete ${range} again`,
  },
  stated: {
    source: (entry: string, field: string): string =>
      `“${entry}” comes from ${field}, on the pane’s Magic tab.`,
    otherSum: (sum: string): string => `Its lines do not make the stated sum, ${sum}.`,
    otherNumbers: "These are not the stated numbers.",
    clear: (fields: string[]): string => `Clear ${all(fields)}`,
  },
  working: {
    show: "Show the working",
    title: "The working, step by step:",
    sumStated: (sum: string): string => `Every line must make ${sum}.`,
    sumOfLine: (line: string, reckoning: string): string =>
      `${line} is full, so it gives the sum: ${reckoning}.`,
    sumOfNumbers: (order: number, reckoning: string): string =>
      `The ${order} rows share the total of all the numbers, so the sum is ${reckoning}.`,
    sumOfCentre: (reckoning: string): string => `The sum is three times the centre: ${reckoning}.`,
    lastInLine: (line: string, cell: string, reckoning: string): string =>
      `${line} has one blank: ${cell} = ${reckoning}.`,
    centre: (cell: string, reckoning: string): string =>
      `The centre is a third of the sum: ${cell} = ${reckoning}.`,
    halfway: (cell: string, one: string, other: string, reckoning: string): string =>
      `${cell} is halfway between ${one} and ${other}: ${reckoning}.`,
    crossing: (line: string, other: string, cell: string, reckoning: string): string =>
      `${line} and ${other.replace(/^./, (first) => first.toLowerCase())} share a blank, so the rest of each must be equal: ${cell} = ${reckoning}.`,
    onlyFit: (cell: string, value: string): string =>
      `Of the unused numbers, only ${value} in ${cell} leaves a partner for the other blank in its lines.`,
    lastNumber: (cell: string, value: string): string => `Only ${value} is left for ${cell}.`,
    equations: (cell: string, value: string): string =>
      `Call a blank x and write the others in terms of it: the lines agree only if ${cell} = ${value}.`,
    trial: (cell: string, options: string, value: string): string =>
      `Try ${options} in ${cell}: only ${value} lets every line be finished.`,
    choice: (cell: string, value: string): string =>
      `Nothing forces the next number, so choose ${value} for ${cell}.`,
  },
  dates: {
    also: (cells: string): string => `There are more in ${cells}.`,
    typing:
      "Excel turns a fraction such as 2/3 into a date. Type it with a 0 and a space first (0 2/3), or after an apostrophe ('2/3).",
    meant: (readings: string): string => `You may have typed: ${readings}.`,
    ifNumber: "If you typed a plain number, give the cell the format General.",
    disguised: (cells: string): string =>
      `A left-over format hides the number in ${cells}. The format General shows it.`,
    turnBack: "Turn back into fractions",
  },
  zeroIsNumber: "A 0 in a cell is a number. Clear the cells that are meant to be blank.",
  zeroOrBlank:
    'Excel passes a blank as 0, so this cannot tell the two apart. Give the range itself, or add &"" to it, as in A1:C3&"".',
};
