import { number } from "../../../../common/words/parts";

const count = (amount: number, one: string): string => `${amount} ${one}${amount === 1 ? "" : "s"}`;

export const magicWorksheets = {
  heading: "Magic square worksheets",
  titles: { fill: "Magic squares", which: "Which of these are magic?", wrong: "Find the wrong number" },
  name: "Name",
  date: "Date",
  rules: {
    statedSum: "In a magic square, each row, each column and both diagonals add up to the sum above it.",
    sameSum: "In a magic square, each row, each column and both diagonals add up to the same sum.",
    fill: "Fill in the blanks to make each square magic.",
    fillFromList: "Fill in the blanks with the numbers under each square, using each once.",
    which: "Decide whether each square is magic.",
    wrong: "In each square, exactly one number is wrong. Circle it, and write what it should be.",
    wrongTyped:
      "In each square, exactly one number is wrong. Type its row, its column and what it should be.",
    findSum: "Write the sum too.",
    sumHint: (order: number): string => `Tip: add up all of a square’s numbers, and divide by ${order}.`,
  },
  sum: (sum: string): string => `Sum: ${sum}`,
  use: (numbers: string[]): string => `Use: ${numbers.join(", ")}`,
  prompts: { sum: "Sum:", magic: "Magic?", row: "Row:", column: "Column:", number: "Should be:" },
  yes: "Yes",
  no: "No",
  yesOrNo: "Magic?    Yes  /  No",
  right: "Right!",
  wrong: "Try again",
  needsNumber: "Type a number.",
  needsYesOrNo: "Choose Yes or No.",

  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  subject: (order: number, level: string): string => `${order}×${order}, ${level.toLowerCase()}`,
  keyTitle: "Answers",
  keyNote: (subject: string, task: string): string =>
    `Magic squares (${subject}). A pupil’s page has its number at the foot.${task === "which" ? "" : " The numbers on white are those to find."}`,
  place: (page: number, question: number): string => `Page ${page}, no. ${question}`,

  sheetName: "Magic worksheets",
  keySheetName: "Magic answers",
  made: (pages: number, keyPages: number, code: string): string =>
    `There ${pages === 1 ? "is 1 page" : `are ${pages} different pages`} for pupils, and a key of ${count(keyPages, "page")}. All carry the code ${code}.`,
  onSheets: (pupils: string, key: string): string =>
    `The pupils’ pages are on the new sheet “${pupils}”, ready to print, and the key is on “${key}”.`,
  keyInFile: "The key is in a file of its own.",
  extent: (pages: number, questions: number): string =>
    `${count(pages, "page")} of ${questions} squares, and a key`,
  pupilsPage: "A pupil’s page",
  tooFewNumbers: (found: number, needed: number): string =>
    `That range has ${count(found, "number")}, and ${needed} are needed for each square on a page to have its own sum. Widen it, or choose a smaller step.`,
  outOfRange: (field: string, min: number, max: number): string =>
    `“${field}” must be a number from ${number(min)} to ${number(max)}.`,

  form: {
    task: "Task",
    tasks: { fill: "Fill in the blanks", which: "Which of these are magic?", wrong: "Find the wrong number" },
    level: "Level",
    levelHints: {
      fill: {
        easy: "Subtraction is enough: some line always has just one blank.",
        medium: "Pupils also find the pairs of numbers that fit a line with two blanks.",
        hard: "Pupils also try a number, and follow it until it fails.",
      },
      which: {
        easy: "A square that is not magic has a row that is off.",
        medium: "The rows always agree, so pupils must add the columns.",
        hard: "The rows and columns always agree, so pupils must add the diagonals.",
      },
      wrong: {
        easy: "The wrong number can be far off.",
        medium: "The wrong number is fairly close.",
        hard: "The wrong number is close.",
      },
    },
    pages: "Different pages",
    numbers: "Numbers",
    numberKinds: {
      range: "Whole numbers in a range",
      multiples: "Multiples",
      negatives: "With negative numbers",
      decimals: "Decimals",
      fractions: "Fractions",
      normal: "From 1 up, all with one sum",
    },
    from: "From",
    to: "To",
    step: "In steps of",
    sum: "The sum",
    sums: { stated: "Stated", find: "Left to find" },
    listsNumbers: "List the numbers to use",
  },
};
