import { number } from "../../../common/words/parts";

const count = (amount: number, one: string): string => `${number(amount)} ${one}${amount === 1 ? "" : "s"}`;

/** What the pane and print.html say about books and files. */
export const bookForm = {
  jobs: { book: "Book", worksheets: "Worksheets" },
  pack: "Make",
  packs: {
    none: "A book",
    pupils: "Handouts: a page for each pupil",
    days: "Handouts: a page for each day",
  },
  counts: {
    none: "Puzzles of each level",
    pupils: "Pupils at each level, in up to three groups",
    days: "Days at each level, in up to three groups",
  },
  size: "Size",
  kind: "Kind",
  puzzle: "Puzzle",
  part: (index: number): string => `Kind ${index}`,
  addPart: "Add another kind",
  removePart: (index: number): string => `Remove kind ${index}`,
  layout: "Title, paper and answers",
  paper: "Paper",
  papers: {
    a4: "A4",
    letter: "Letter",
    b5: "B5",
    a5: "A5",
    "5x8": "5×8 in",
    "6x9": "6×9 in",
    "8x10": "8×10 in",
  },
  perPage: "To a page",
  automatic: "Automatic",
  title: "Title (optional)",
  answers: "Answers",
  answerPlaces: { back: "At the back", separate: "In a file or sheet of their own", none: "Left out" },
  more: "More options",
  levelMark: "Level on each puzzle",
  levelMarks: { shown: "In words", discreet: "As small dots", hidden: "Left out" },
  answersPerPage: "Answers to a page",
  rules: "A page with the rules",
  nameLine: "A line for name and date",
  publish: "For a book to sell",
  subtitle: "Subtitle",
  author: "Author",
  authorHint: "With an author, the book has a copyright page.",
  style: "Style",
  styles: { modern: "Modern", classic: "Classic", bold: "Bold" },
  largePrint: "Large print",
  contents: "Contents, and a divider before each section",
  cover: "A cover with its spine, as a second PDF",
  stock: "Paper of the pages",
  stocks: { white: "White", cream: "Cream" },
  choosePicture: "Choose a cover picture",
  removePicture: "Remove the picture",
  chooseEarlier: "Avoid earlier books",
  earlierHint: "Choose their PDFs or workbooks, or drop them here.",
  avoiding: (puzzles: number): string => `None of ${count(puzzles, "earlier puzzle")} will come again.`,
  forgetEarlier: "Forget the earlier books",
  filesAgain: "A picture and earlier books do not travel in an address, so choose them again on that page.",
  filesWanted:
    "A picture and earlier books do not travel in an address. Choose them again under “For a book to sell”.",
  keep: "Keep these puzzles when I change something",

  own: "Use my own puzzles",
  ownNote: "Select a column with a puzzle in each cell, or choose a text file of puzzles.",
  useColumn: "Use the selected column",
  chooseFile: "Choose a file",
  paste: "Or paste puzzles, such as a column copied from Excel",
  usePasted: "Use the pasted puzzles",
  pasted: "the pasted text",
  ownInUse: (puzzles: number, source: string): string =>
    `The book will have your ${count(puzzles, "puzzle")} from ${source}.`,
  useNew: "Use new puzzles instead",
  line: (line: number, source: string): string => `Line ${line} of ${source}`,
  at: (where: string, fault: string): string => `${where}: ${fault}`,
  noneIn: (source: string): string => `Found no puzzle in ${source}.`,

  preview: "Preview",
  previewOf: (page: string): string => `Preview: ${page}`,
  sheet: "Make a sheet",
  formats: { pdf: "Save a PDF", xlsx: "Save a workbook", svg: "Save SVG pictures" },
  formatsNote:
    "The workbook checks itself, with no add-in. Each format gets the same puzzles; ask for one again to get new ones.",

  sheetName: (subject: string): string => `${subject} book`,
  answersSheetName: (subject: string): string => `${subject} answers`,
  onSheet: (sheet: string): string => `The sheet “${sheet}” is ready to print.`,
  coverIsAFile: "To get its cover, save a PDF.",
  tooManyPages: (pages: number, most: number): string =>
    `Excel prints up to ${number(most)} such pages from one sheet, and this has ${number(pages)}. Put the answers on a sheet of their own, or save a PDF.`,
  saved: (names: string[]): string =>
    `Your browser is saving ${names.map((name) => `“${name}”`).join(" and ")}.`,
  saveAgain: (name: string): string => `Save “${name}”`,
  inBrowser:
    "Excel cannot save files from this pane, so a page has opened in your browser to make and save it.",
  withoutPuzzles: "Nothing opened? Open the page without the puzzles",

  pageTitle: "Print puzzles",
  subject: "What to print",
  subjects: {
    book: "A book of puzzles",
    class: "A class’s work, by name",
    marks: "Marks for returned work",
  },
  otherPageTitle: "Save pages to print",
  pageIntro: "It is made here in your browser, and nothing is sent anywhere.",
  language: "Language",
  newPuzzles: "New puzzles",
  damagedLink:
    "This address is incomplete, so the usual settings are shown. Choose yours here, or ask again from Excel.",
  newerLink: "This address is from a newer Cell Puzzles. Reload the page, or choose your settings here.",
  missingPuzzles: (puzzles: number): string =>
    `Your ${count(puzzles, "puzzle")} did not fit in the address. Paste them below, or choose their file.`,
};
