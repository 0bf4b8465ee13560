import { number } from "../parts";

interface Figures {
  time: string;
  threeBV: string;
  speed: string;
  efficiency: string;
}

const mines = (count: number): string => `${number(count)} ${count === 1 ? "mine" : "mines"}`;

export const minesweeper = {
  // On the sheet
  sheetName: "Minesweeper",
  states: { ready: "Ready", playing: "Playing", won: "You won", lost: "Game over" },
  open: "Open",
  flag: "Flag",
  firstIsSafe: "Open any cell: the first is always safe.",
  goal: "Open every cell that has no mine.",
  logicIsEnough: "Open every cell that has no mine. This board needs no guess.",
  cleared: ({ time, threeBV, speed, efficiency }: Figures): string =>
    `Cleared in ${time}. 3BV ${threeBV}, ${speed} 3BV/s, efficiency ${efficiency}.`,
  seconds: (figure: string): string => `${figure} s`,
  hitMine: (cell: string): string => `${cell} was a mine.`,

  // Starting
  started: (board: string, count: number): string => `New game in ${board}, with ${mines(count)}.`,
  sheetLeftAlone: (name: string): string =>
    `The sheet “${name}” has been changed or protected, so it was left as it is and the game is on a new sheet.`,
  settingSubjects: { width: "The width", height: "The height", mines: "The number of mines" },
  badSetting: (setting: string, found: string, min: number, max: number): string =>
    `${setting} is ${found}. For this board it must be a whole number from ${min} to ${number(max)}.`,
  tooDense: (count: number, width: number, height: number): string =>
    `No ${width}×${height} board with ${mines(count)} was found that needs no guess. Play an ordinary board, or ${count > 1 ? "use fewer mines" : "a larger one"}.`,
  useOrdinaryBoard: "Play an ordinary board",

  // Playing
  nowOpening: "Cells now open.",
  nowFlagging: "Cells now take a flag.",
  isOpen: (cell: string, count: number): string => `${cell} is open, and touches ${mines(count)}.`,
  isFlagged: (cell: string): string => `${cell} has a flag, which keeps it shut.`,
  isCovered: (cell: string): string => `${cell} is covered.`,
  selectionOpens: "Selecting a cell opens it. To flag by menu or shortcut, set Controls to “Click or key”.",
  gameIsOver: "This game is over. Press New game.",
  newBestTime: (board: string): string => `That is the best time for ${board}.`,
  assisted: "A game with help sets no best time.",

  // The coach
  isSafe: (cell: string): string => `${cell} is safe (green).`,
  wasSafe: (cell: string): string => `There was a safe move: ${cell} (green).`,
  provedBy: (cells: string, usesTotal: boolean): string =>
    `Proof: ${cells} (yellow)${usesTotal ? " and the total of mines" : ""}.`,
  provedByTotal: "The total of mines proves it.",
  unflagFirst: "Take your flag off it first.",
  noSafeCell: "No cell is certainly safe.",
  tooLargeToCount: "This position is too large to count exactly, and no safe cell was found.",
  bestGuess: (cell: string, risk: string): string =>
    `The best guess is ${cell} (orange); its risk is ${risk}.`,
  estimated: (percent: string): string => `an estimated ${percent}`,
  noSafeMove: "There was no safe move.",
  unsureOfSafeMove: "No safe move was found, but the position was too large to count exactly.",
  goodGuess: (risk: string): string => `Your guess was a fair one: its risk was ${risk}.`,
  betterGuess: (yours: string, cell: string, risk: string): string =>
    `Your risk was ${yours}; at ${cell} it was ${risk}.`,
  takeBack: "Take the move back",
  takenBack: "The move was taken back.",
  nothingToTakeBack: "Only a move that lost the game can be taken back.",
  exactOdds: "Each covered cell shows its exact chance of a mine, to the nearest per cent.",
  estimatedOdds: "This position is too large to count exactly: chances marked ~ are estimates.",
  oddsLater: "The odds will show while a game is under way.",
  oddsOff: "The odds are hidden.",
  coachFailed: "The coach could not work out this position.",

  // Trouble
  gameSheet:
    "This sheet holds a minesweeper game, so nothing was changed. Use another sheet. If you have deleted the board, click where it was to free this one.",
  noGame: "There is no minesweeper game on this sheet. Go to the game’s sheet, or press New game.",
  selectOneCell: (board: string): string => `Select one cell of the board, ${board}.`,
  storedGame: (sheet: string): string => `the game on the sheet “${sheet}”`,
  storedBestTimes: "the best times in this workbook",
  typedOver: (cell: string, text: string): string =>
    `${cell} belongs to the game, so “${text}” was taken out of it.`,
  boardMoved: (board: string): string =>
    `The board is no longer in ${board}, so nothing was changed. Undo the inserting or deleting of rows or columns, or continue on a new sheet.`,
  boardUndone:
    "This sheet shows an earlier board of another size, so nothing was changed. Redo what was undone, or continue the latest game on a new sheet.",
  continueOnNewSheet: "Continue on a new sheet",
  continuesOn: (sheet: string): string => `The game continues on the sheet “${sheet}”.`,
  removeGame: "Remove the game from this sheet",
  removedFrom: (sheet: string): string =>
    `The sheet “${sheet}” no longer holds a game. Its cells were left as they are.`,
  keepsChanging: "The game’s sheet keeps changing, so the move was not made. Is someone else playing on it?",
  moveKept: "Your move is kept, and will be drawn with the next.",

  // The pane
  newGame: "New game",
  hint: "Hint",
  board: "Board",
  boards: {
    classic: "Classic",
    beginner: "Beginner",
    intermediate: "Intermediate",
    expert: "Expert",
    custom: "Custom",
  },
  boardWithSize: (name: string, width: number, height: number, count: number): string =>
    `${name} (${width}×${height}, ${mines(count)})`,
  settings: { width: "Width", height: "Height", mines: "Mines" },
  intro: "The game gets a sheet of its own.",
  minesLeft: "Mines left",
  state: "State",
  figures: { time: "Time", threeBV: "3BV", speed: "3BV/s", efficiency: "Efficiency" },
  mode: "What a move does",
  showOdds: "Show the odds",
  options: "Options",
  noGuess: "No guessing",
  noGuessNote: "From the first click, logic alone clears the board.",
  preventPeeking: "Prevent peeking",
  preventPeekingNote: "Keeps the mines out of the cells, so the formula bar gives nothing away.",
  controls: "Controls",
  controlNames: { selection: "Open on selection", click: "Click or key" },
  controlNotes: {
    selection: "Selecting a cell plays it, by mouse, touch or arrow key.",
    click:
      "The arrow keys move safely. Click a cell, use its menu, or press Ctrl+Shift+Alt+E to open it and Ctrl+Shift+Alt+F to flag it.",
  },
  chordNote: "Play a number whose flags are complete to open its other neighbours.",
  openSelected: "Open cell",
  flagSelected: "Flag cell",
  newSheet: "New game on another sheet",
  bestTimes: "Best times",
  bestTimesNote: "For games with no hint, odds or take-back.",
  bestTimesUnreadable: "The best times in this workbook cannot be read, and have been left as they are.",
};
