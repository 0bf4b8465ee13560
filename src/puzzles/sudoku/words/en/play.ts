const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const sudokuPlay = {
  board: {
    name: "Sudoku board",
    given: (digit: string): string => `${digit}, given`,
    marks: (digits: string): string => `marks ${digits}`,
    candidates: (digits: string): string => `candidates ${digits}`,
    empty: "empty",
    cage: (sum: number, cells: number): string =>
      `cage of ${count(cells, "cell")}${sum ? `, sum ${sum}` : ""}`,
    region: (number: number): string => `region ${number}`,
    diagonal: "on a diagonal",
    conflict: "breaks a rule",
    wrong: "wrong",
    foreign: "holds something else on the sheet",
    inHint: "in the hint",
    cell: (name: string, facts: readonly string[]): string => `${name}: ${facts.join(", ")}`,
    legend: { pattern: "Reason", elimination: "Ruled out", placement: "Digit" },
  },
  controls: {
    pad: "Digits",
    digit: (digit: string, left: number): string => `${digit}, ${left} left`,
    pencil: "Pencil",
    erase: "Erase",
    undo: "Undo",
    redo: "Redo",
    fill: "Fill",
    fillAll: "Fill all candidates",
    pause: "Pause",
    resume: "Resume",
    time: "Time",
    hint: "Hint",
    more: "More",
    next: "Next",
    apply: "Apply",
    back: "Last hint",
    jump: "Next digit",
    restart: "Restart",
    tidies: "Remove marks as digits are placed",
    showsConflicts: "Show digits that break a rule",
    keys: "Arrows move. A digit enters it, and Shift+digit marks it. Space switches the pencil, and Delete erases. Ctrl+Z and Ctrl+Y undo and redo. H gives a hint, Enter applies it, J jumps to the next digit, L shows the last hint and P pauses.",
  },
  lostDigits: (cells: string, number: number): string =>
    number === 1
      ? `The marks in ${cells} have lost the true digit.`
      : `In ${number} cells the marks have lost the true digit: ${cells}.`,
  earlier: "An earlier hint.",
  finished: (time: string, hints: number): string =>
    `Solved in ${time}, with ${hints === 0 ? "no hints" : count(hints, "hint")}.`,
  newBest: "That is your best time.",
  streak: (days: number): string => `Streak: ${count(days, "day")}.`,

  daily: "Today’s puzzle",
  dailyFor: (date: string): string => `The puzzle for ${date}.`,
  dailyDone: "Today’s is done.",
  applied: {
    step: "Removed the candidates.",
    "wrong-digits": "Erased the wrong digits.",
    "lost-digits": "Marked all the candidates there again.",
  },
  entering: (grid: string): string =>
    `You are entering a puzzle. When you start playing, the digits in ${grid} become its givens.`,
  startPlaying: "Start playing",
  storedName: "the moves of this sheet’s sudoku",
  notCounted:
    "It is left out of your history, since digits were pasted, or typed while the add-in was not running.",
  foreign: (cell: string): string =>
    `${cell} holds something that is not a digit or marks, so the board leaves it alone. Clear it on the sheet.`,
  givensChanged: (cells: string): string =>
    `The sheet no longer shows the puzzle as given (${cells}), so it is left alone. The board has your game.`,
  restoreGivens: "Put the givens back",
  gameRestored: "The givens are back, and so are your entries.",
  continueElsewhere: "Continue on a new sheet",
  continued: "The game goes on here.",

  optionsTitle: "Playing options",
  copyAs: "Copy the position as",
  copyForms: { line: "One line", grid: "A grid", pencil: "Pencil marks" },
  copied: "Copied.",
  copyByHand: "The position, to copy",

  history: {
    title: "History",
    none: "No puzzle has been finished on this device yet.",
    unrated: "Unrated",
    headings: {
      kind: "Kind",
      level: "Level",
      games: "Games",
      best: "Best",
      median: "Median",
      date: "Date",
      time: "Time",
      hints: "Hints",
      daily: "Daily puzzle",
    },
    write: "Write the history to a sheet",
    sheetName: "Sudoku history",
    written: (games: number): string => `Wrote ${count(games, "game")} to a new sheet.`,
    notKept: "This device does not let the add-in keep a history, so it lasts only until Excel closes.",
  },
};
