import { number } from "../../../common/words/parts";

const count = (amount: number, one: string): string => `${number(amount)} ${one}${amount === 1 ? "" : "s"}`;

export const book = {
  title: "Sudoku",
  titlePage: "Title page",
  puzzles: "Puzzles",
  answers: "Answers",
  answersOf: (title: string): string => `${title} – Answers`,
  puzzle: (index: number): string => `No. ${index}`,
  answer: (index: number): string => `Answer ${index}`,
  set: (code: string): string => `Set ${code}`,
  name: "Name",
  date: "Date",
  handout: (index: number): string => `Sheet ${index}`,
  day: (index: number): string => `Day ${index}`,
  keyNote: (handout: string, level: string): string => `${handout}, ${level}`,
  puzzleCount: (puzzles: number): string => count(puzzles, "puzzle"),
  levelCount: (level: string, puzzles: number): string => `${number(puzzles)} ${level.toLowerCase()}`,
  right: "Correct!",
  wrong: "Not right yet",
  refused: (size: number): string => `Type a whole number from 1 to ${size}.`,

  rules: {
    title: "How to play",
    fill: (size: number): string => `Write a number from 1 to ${size} in every empty cell.`,
    fillAnySize:
      "Write a number in every empty cell. The numbers go from 1 up to the count of cells in a row.",
    lines: "Each row and each column must hold every number exactly once.",
    boxes: "So must each box, which has a heavy line around it.",
    regions: "In a jigsaw, so must each irregular shape with a heavy line around it.",
    diagonals: "Where the two long diagonals are marked, each of them must hold every number once too.",
    cages:
      "A dashed line marks a cage. The numbers in a cage add up to the small number in its corner, and none of them repeats.",
    oneAnswer: "Every puzzle has exactly one answer, and you can reach it by reasoning.",
    tipsTitle: "Getting started",
    cageTip:
      "Begin with cages whose sums are very small or very large. Two cells that make 3 can only be 1 and 2.",
    tips: [
      "Pick a number that appears often. Look for a row, column or box where only one cell is left for it.",
      "Pick a cell with many numbers around it, and see which numbers it can still take. If there is only one, write it in.",
      "When you are stuck, pencil in what each cell could be, and rub those notes out as they become impossible.",
    ],
  },

  made: (puzzles: number, pages: number, code: string): string =>
    `Set ${code} has ${count(puzzles, "puzzle")} on ${count(pages, "page")}.`,
  extent: (puzzles: number, pages: number): string =>
    `${count(puzzles, "puzzle")} on ${count(pages, "page")}`,
  madePictures: (puzzles: number, code: string): string =>
    `Set ${code} has ${count(puzzles, "puzzle")}, each as an SVG picture.`,
  answersAtBack: (first: number, last: number): string =>
    first === last ? `The answers are on page ${first}.` : `The answers are on pages ${first} to ${last}.`,
  answersFrom: (cell: string): string => `They start at ${cell}.`,
  answersOnSheet: (sheet: string): string => `The answers are on the sheet “${sheet}”.`,
  answersInFile: "The answers are in a file of their own.",
  noAnswers: "The answers are left out.",
  repeats: (pairs: readonly (readonly [number, number])[], more: number): string =>
    "Some puzzles repeat, perhaps turned or with their digits swapped: " +
    pairs.map(([later, earlier]) => `No. ${later} is No. ${earlier}`).join(", ") +
    (more > 0 ? `, and ${number(more)} more.` : "."),

  errors: {
    noPuzzles: "There are no puzzles to put in the book.",
    tooManyPuzzles: (found: number, most: number): string =>
      `A book holds up to ${number(most)} puzzles, and this one would have ${number(found)}.`,
    tooManyGroups: (most: number): string => `A class pack has up to ${most} levels, one for each group.`,
    longTitle: (most: number): string => `A title can have up to ${most} characters.`,
    noSuchLevel: (size: number, level: string, levels: string[]): string =>
      `No ${size}×${size} of this kind is ${level.toLowerCase()}. Its levels are: ${levels.join(", ")}.`,
    runOut: (found: number, level: string): string =>
      `Only ${count(found, `different ${level.toLowerCase()} puzzle`)} of this kind could be found. Ask for fewer, or choose a larger grid.`,
    noSymmetry: (level: string): string =>
      `No ${level.toLowerCase()} puzzle of this kind was found with that symmetry. Choose another.`,
    noGlyph: (character: string): string =>
      `The PDF’s font has no “${character}”. Take it out of the title, or make a workbook instead.`,
    inPuzzle: (index: number): string => `Puzzle ${index}`,
    noSolution: (where: string): string => `${where} has no solution, so it cannot go in a book.`,
    severalSolutions: (where: string): string => `${where} has several solutions, so it cannot go in a book.`,
    unproved: (where: string): string => `${where} took too long to prove that it has one solution.`,
  },
};
