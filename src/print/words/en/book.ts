import { number } from "../../../common/words/parts";

const count = (amount: number, one: string): string => `${number(amount)} ${one}${amount === 1 ? "" : "s"}`;

export const book = {
  mixed: "Puzzles",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  copyrightPage: "Copyright page",
  contents: "Contents",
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
  range: (puzzles: number, levels: string[]): string =>
    [count(puzzles, "puzzle"), [...new Set([levels[0], levels.at(-1)])].join(" to ").toLowerCase()]
      .filter(Boolean)
      .join(", "),
  sized: (name: string, size: number): string => `${name} ${size}×${size}`,
  section: (kind: string, level: string): string => `${kind}: ${level}`,
  part: (index: number): string => `Part ${index}`,
  numbers: (first: number, last: number): string =>
    first === last ? `Puzzle ${first}` : `Puzzles ${first} to ${last}`,
  copyright: (year: number, author: string): string[] => [
    `Copyright © ${year} ${author}`,
    "All rights reserved. No part of this book may be copied or passed on in any form without the author’s written permission.",
  ],
  cover: {
    name: "Cover",
    largePrint: "Large print",
    oneAnswer:
      "Every puzzle in this book has exactly one answer, and needs only a pencil and clear thinking.",
    answers: "All the answers are at the back.",
    rules: "New to them? The rules are inside, with a worked example.",
  },
  right: "Correct!",
  wrong: "Not right yet",

  rules: {
    title: "How to play",
    titleOf: (puzzle: string): string => `How to play: ${puzzle}`,
    tipsTitle: "Getting started",
    exampleTitle: "An example",
    unsolved: "The puzzle",
    solved: "Its answer",
  },

  made: (puzzles: number, pages: number): string =>
    `The book has ${count(puzzles, "puzzle")} on ${count(pages, "page")}.`,
  madeSet: (puzzles: number, pages: number, code: string): string =>
    `Set ${code} has ${count(puzzles, "puzzle")} on ${count(pages, "page")}.`,
  extent: (puzzles: number, pages: number): string =>
    `${count(puzzles, "puzzle")} on ${count(pages, "page")}`,
  madePictures: (puzzles: number): string => `Made an SVG picture of each of ${count(puzzles, "puzzle")}.`,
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
  reused: (numbers: readonly number[]): string =>
    `An earlier book has ${count(numbers.length, "puzzle")} of these, from No. ${numbers[0]} on.`,
  remarks: {
    tooThin: (least: number): string =>
      `A printer of paperbacks asks for ${least} pages or more: to sell it, add puzzles or put fewer on a page.`,
    tooThick: (most: number): string =>
      `A printer of paperbacks binds up to ${most} pages: put more on a page, or make two volumes.`,
    smallType: (least: number): string =>
      `Some digits are smaller than the ${least} pt that a printer asks for: put fewer on a page.`,
    spine: (inches: string, pages: number, stock: "white" | "cream"): string =>
      `The cover’s spine is ${inches} in wide, for ${pages} pages of ${stock} paper.`,
    noSpineText: "That is too narrow for words.",
    smallPicture: (pixels: number): string =>
      `The picture is printed small, to keep it at 300 dpi. One that is ${number(pixels)} pixels wide would fill its place.`,
  },

  errors: {
    noSuchKind: (kind: string, size: number): string =>
      `There is no ${kind} of size ${size}×${size}. Choose another size or kind.`,
    shapesOnSheet: "A sheet cannot show shapes in place of digits. Save a PDF or a workbook instead.",
    manyShapes:
      "These puzzles have too many clues to draw on one sheet. Choose fewer puzzles, or save a PDF or a workbook.",
    notABook: (name: string): string =>
      `${name} does not say which puzzles it has. Give a book’s PDF or workbook just as it was saved here; the first versions kept no such record.`,
    badPicture: (name: string): string => `${name} is not a picture that can be read. Give a JPEG or a PNG.`,
    noPuzzles: "There are no puzzles to put in the book.",
    tooManyPuzzles: (found: number, most: number): string =>
      `A book holds up to ${number(most)} puzzles, and this one would have ${number(found)}.`,
    tooManyGroups: (most: number): string => `Handouts have up to ${most} levels, one for each group.`,
    longTitle: (most: number): string =>
      `A title, a subtitle or an author can have up to ${most} characters.`,
    noSuchLevel: (size: number, level: string, levels: string[]): string =>
      `No ${size}×${size} of this kind is ${level.toLowerCase()}. Its levels are: ${levels.join(", ")}.`,
    runOut: (found: number, level: string): string =>
      `Only ${count(found, `different ${level.toLowerCase()} puzzle`)} of this kind could be found. Ask for fewer, or choose a larger grid.`,
    noSymmetry: (level: string): string =>
      `No ${level.toLowerCase()} puzzle of this kind was found with that symmetry. Choose another.`,
    noGlyph: (character: string): string =>
      `The PDF’s fonts have no “${character}”. Take it out of the title, the subtitle or the author, or make a workbook instead.`,
    inPuzzle: (index: number): string => `Puzzle ${index}`,
    noSolution: (where: string): string => `${where} has no solution, so it cannot go in a book.`,
    severalSolutions: (where: string): string => `${where} has several solutions, so it cannot go in a book.`,
    unproved: (where: string): string => `${where} took too long to prove that it has one solution.`,
  },
};
