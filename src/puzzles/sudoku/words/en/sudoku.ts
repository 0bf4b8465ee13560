import { number } from "../../../../common/words/parts";

const count = (amount: number, one: string, many = `${one}s`): string =>
  `${number(amount)} ${amount === 1 ? one : many}`;

type Verdict = "unique" | "multiple" | "none" | "bad";

const inRows = (rows: number[], all: number): string =>
  `(${all === 1 ? "row" : "rows"} ${rows.join(", ")}${all > rows.length ? ", …" : ""})`;

export const sudoku = {
  sheetName: "Sudoku",
  stepsSheetName: "Sudoku steps",
  columnSheetName: "Sudoku solutions",
  storedName: "this sheet’s record of its sudoku",
  answerLabel: "Solution",
  severalLabel: "One of several solutions",
  timingLabel: "Solving took",
  timingUnit: "seconds.",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },

  verdicts: {
    unique: "Solved. The puzzle has exactly one solution.",
    multiple: "The puzzle has several solutions. This is one of them.",
    none: "The puzzle has no solution.",
  },
  noneWithEntries: "With your entries, the puzzle has no solution.",
  sized: (grid: string, size: number): string =>
    `${grid} holds a ${size}×${size} sudoku.`.replace(" a 8", " an 8"),
  answeredIn: (range: string, seconds: number): string =>
    `The answer is in ${range}, and solving took ${number(Number(seconds.toPrecision(3)))} seconds.`,
  drawGrid: "Draw the grid",
  gridDrawn: "The grid is drawn, with the time and the verdict beside it.",
  bookSheet: (answers?: string): string =>
    "This sheet is a book of puzzles, so nothing was changed. " +
    (answers ? `Its answers start at ${answers}.` : "It has no answers on it."),
  errors: {
    empty: "There are no digits to read.",
    emptyGrid: (grid: string): string =>
      `There is no puzzle in ${grid}. Type or paste one there, or start a new sudoku sheet.`,
    badFormat: (format: string): string =>
      `The text starts like the ${format} format, but is damaged or cut short.`,
    isDate: "Excel holds it as a date or a time, which is never read as a digit.",
    overBudget:
      "The search gave up before it could prove anything. The puzzle may have too few givens or cages.",
    badCell: (cell: string, found: string, others: string[], size: number): string =>
      `Found “${found}” in ${cell}, where a ${size > 9 ? "number" : "digit"} from 1 to ${size} or a blank is expected.` +
      (others.length > 0 ? ` Look at ${others.join(", ")} too.` : ""),
    conflict: (cells: string[], digit: number, unit: string): string =>
      `These cells clash: ${cells.join(", ")}. ` +
      `The ${digit} in ${cells[0]} stands again in its ${unit}, where each digit may stand only once.`,
    digitsLost: (found: string): string =>
      `Excel turned the puzzle into ${found}, and digits were lost. ` +
      "Enter it again with an apostrophe (') in front, or use “Paste or open puzzles”, under Enter in the pane.",
    tooLarge: "The text is over 1 MB, far too long for one puzzle.",
    noPuzzle: "Found no puzzle in this text. Expected 81 cells, with 0 or a dot for each blank.",
    wrongCells: (found: number, expected: number): string =>
      `Found ${count(found, "cell")}, where ${expected} are expected. Write 0 or a dot for each blank.`,
    wrongRows: (found: number, expected: number): string =>
      `Found ${count(found, "row")}, where ${expected} are expected.`,
    wrongRow: (row: number, found: number, expected: number): string =>
      `Found ${count(found, "cell")} in row ${row}, where ${expected} are expected.`,
    severalPuzzles: (found: number): string =>
      `Found ${count(found, "puzzle")}, where one is expected. For a list, use “Solve a column of puzzles”.`,
    multiple: "This puzzle has several solutions, so logic cannot lead to one. A given may be missing.",
    inPaste: (range: string, problem: string): string => `In the puzzle pasted into ${range}: ${problem}`,
  },

  newPuzzle: (level: string, rating: string): string =>
    `A new puzzle: ${level}, rated ${rating}. Type your digits into the blank cells.`,
  emptySheet: (grid: string): string =>
    `Type the puzzle’s givens into ${grid}, then choose Start playing in the pane, or Solve.`,
  entered: (givens: number): string =>
    `The puzzle has ${count(givens, "given")} and exactly one solution. Digits from now on are your moves.`,
  pasted: (grid: string, givens: number): string =>
    `The puzzle is in ${grid}${givens > 0 ? `, with ${count(givens, "given")}` : ""}.`,
  pastedWithClashes: (grid: string, cells: string): string =>
    `The puzzle is in ${grid}, but these cells clash: ${cells}.`,
  notSpread: (range: string): string =>
    `A puzzle is pasted into ${range} as text. Each digit needs a cell of its own.`,
  spread: (grid: string): string => `Spread it over ${grid}`,
  misplaced: (found: string, grid: string): string =>
    `The puzzle seems to be in ${found}, but it is read from ${grid}.`,
  move: (grid: string): string => `Move it to ${grid}`,
  askMarks: (cells: number): string =>
    cells === 1 ? "Does it hold pencil marks?" : "Are they pencil marks?",
  acceptMarks: "Yes, treat them as pencil marks",
  marksAccepted: "On this sheet, several digits in a cell are pencil marks, and count as a blank.",
  staleOffer: "The cells have changed since that message, so nothing was written. Try again.",

  solved: "The puzzle is complete and correct. Well done!",
  noMistakes: (blanks: number): string => `No mistakes so far. ${count(blanks, "cell")} to go.`,
  wrongEntries: (cells: string, number: number): string =>
    number === 1 ? `The entry in ${cells} is wrong.` : `${number} entries are wrong: ${cells}.`,
  givensChanged: (givens: string[]): string =>
    `A given has been changed or deleted. Put back ${givens.join(", ")}.`,
  restoreGivens: "Put the givens back",
  keepGivens: "Keep the change",
  givensRestored: (cells: string): string => `The givens are back in ${cells}.`,
  givensKept: "The puzzle now has the givens that are in the grid.",
  suspects: (cells: string[]): string =>
    cells.length === 1
      ? `${cells[0]} may be mistyped: changing it gives exactly one solution.`
      : `One of these may be mistyped, likeliest first: ${cells.join(", ")}. Changing any one gives exactly one solution.`,
  noSuspect: "No change to a single given makes it a proper puzzle, so more than one may be wrong.",
  noSuspectInKiller: "Check the cages and their sums.",
  givenMissing: "A given may be missing.",
  inDoubt: (cells: string, number: number): string =>
    `${count(number, "cell")} are in doubt: ${cells}${cells.endsWith("…") ? "" : "."}`,
  strayEntries: (cells: string, answer: string, grid: string): string =>
    `There are entries in ${cells}, but ${answer} is for the solution and is not checked. Your digits go in ${grid}.`,
  moveEntries: (grid: string): string => `Move them to ${grid}`,
  entriesMoved: (cells: number): string => `Moved ${count(cells, "entry", "entries")} into the puzzle.`,
  unmarked: "The marks are off.",

  askTechnique: "Which technique?",
  askReason: "Show the reasoning",
  apply: "Apply",
  nextHint: "Next hint",
  technique: (name: string, rating: string): string => `Technique: ${name} (rated ${rating}).`,
  reasoning: (name: string, reason: string): string => `${name}: ${reason}`,
  applied: (cell: string, digit: number): string => `Wrote ${digit} in ${cell}.`,
  staleHint: "The grid has changed since that hint, so nothing was written. Ask for a new one.",
  cannotApply: (cell: string, digit: number): string =>
    `${cell} holds a formula or is merged, so it was left alone. Its digit is ${digit}.`,

  stepColumns: ["#", "Technique", "Rating", "Reasoning"],
  pathSummary: (steps: number, level: string, rating: string): string =>
    `${level}, rated ${rating}: ${count(steps, "step")}`,
  explained: (sheet: string, summary: string): string =>
    `The whole path is on the sheet “${sheet}”. ${summary}.`,
  nothingToExplain: "The grid is full, so there is nothing to explain.",

  columnHeadings: ["Puzzle", "Solution", "Verdict", "Rating"],
  shortVerdicts: { unique: "One solution", multiple: "Several solutions", none: "No solution" },
  notAColumn: (range: string): string =>
    `${range} is more than one column. Select a column with a puzzle in each cell.`,
  tooManyRows: (range: string, most: number): string =>
    `${range} is too long. Select up to ${count(most, "row")} at a time.`,
  onSheet: (name: string): string => `the sheet “${name}”`,
  columnDone: (
    where: string,
    { unique, multiple, none, bad }: Record<Verdict, number>,
    rows: (verdict: Verdict) => number[],
  ): string =>
    `The results are in ${where}: ` +
    [
      `${count(unique, "puzzle")} with one solution`,
      multiple > 0 && `${number(multiple)} with several ${inRows(rows("multiple"), multiple)}`,
      none > 0 && `${number(none)} with none ${inRows(rows("none"), none)}`,
      bad > 0 && `${count(bad, "row")} with an error ${inRows(rows("bad"), bad)}`,
    ]
      .filter(Boolean)
      .join(", ") +
    ".",

  pane: {
    level: "Level",
    newSheet: "New sudoku sheet",
    newEmpty: "Empty sheet",
    solve: "Solve",
    hint: "Hint",
    check: "Check",
    explainAll: "Explain all",
    clearMarks: "Clear marks",
    pasteTitle: "Paste or open puzzles",
    pasteLabel: "One puzzle or many, as lines or grids",
    pasteNote:
      "A blank can be 0, a dot, a dash and the like. Links work too: ours, SudokuPad’s and f-puzzles’.",
    paste: "Read the text",
    symmetry: "Symmetry of the givens",
    symmetries: {
      rotational: "Half turn",
      "quarter-turn": "Quarter turn",
      mirror: "Mirror",
      diagonal: "Diagonal",
      none: "None",
    },
    newHere: "New puzzle on this sheet",
    columnTitle: "Solve a column of puzzles",
    columnNote: "Select up to 100,000 cells with a one-line puzzle in each. The results go beside them.",
    ratesColumn: "Rate each puzzle too",
    solveColumn: "Solve the selected column",
  },
};
