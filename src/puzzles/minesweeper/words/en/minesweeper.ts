import { number } from "../../../../common/words/parts";

export interface Figures {
  time: string;
  threeBV: string;
  speed: string;
  efficiency: string;
}

const mines = (count: number): string => `${number(count)} ${count === 1 ? "mine" : "mines"}`;

export const minesweeper = {
  // On the sheet
  sheetName: "Minesweeper",
  states: { ready: "Ready", playing: "Playing", paused: "Paused", won: "You won", lost: "Game over" },
  buttons: { takeBack: "Take back", flagInstead: "Flag it", flagAndClick: "Flag, use clicks" },
  howToPlay: {
    selection: "Selecting a cell opens it, even by arrow key or right click. To flag, switch to Flag first.",
    click: "Click a cell to open it. To flag, right-click it for Flag cell, or switch to Flag.",
  },
  open: "Open",
  flag: "Flag",
  firstIsSafe: "Open any cell: the first is always safe.",
  startAt: (cell: string): string => `The mines are already laid: start at ${cell} (◎).`,
  resumed: "You have played on this board before, so here it is as you left it.",
  wayBack: "Click ↶ for the game you left.",
  ifClickIsMissed: "If Excel misses a click, click again, or press Ctrl+Shift+Alt+E.",
  clickChords: "Click a number that has all its flags to open the rest.",
  keyChords: "Open cell, on a number that has all its flags, opens the rest.",
  isPaused: "The game is paused. Click the board to go on.",
  afterWin: "Click the face for a new game.",
  afterLoss: "Click “Take back” to go on, or the face for a new game.",
  lostUnclicked:
    "Here an arrow key or a right click opens a cell too. “Flag it” flags it instead; “Flag, use clicks” also lets only clicks open cells.",
  goal: "Open every cell that has no mine.",
  logicIsEnough: "Open every cell that has no mine. This board needs no guess.",
  cleared: ({ time, threeBV, speed, efficiency }: Figures): string =>
    `Cleared in ${time}. 3BV ${threeBV}, ${speed} 3BV/s, efficiency ${efficiency}.`,
  seconds: (figure: string): string => `${figure} s`,
  hitMine: (cell: string): string => `${cell} was a mine.`,
  wrongFlags: (flags: readonly string[], chorded: string): string =>
    `${chorded} opened it because the ${flags.length === 1 ? "flag" : "flags"} on ${flags.join(", ")} ${flags.length === 1 ? "was" : "were"} wrong.`,

  // Starting
  started: (board: string, count: number): string => `New game in ${board}, with ${mines(count)}.`,
  sheetLeftAlone: (name: string): string =>
    `The sheet “${name}” has been changed or protected, so it was left as it is and the game is on a new sheet.`,
  settingSubjects: { width: "The width", height: "The height", mines: "The number of mines" },
  badSetting: (setting: string, found: string, min: number, max: number): string =>
    `${setting} is ${found}. For this board it must be a whole number from ${min} to ${number(max)}.`,
  tooDense: (count: number, width: number, height: number): string =>
    `No ${width}×${height} board with ${mines(count)} was found that needs no guess. Play an ordinary board, or ${count > 1 ? "use fewer mines" : "a larger one"}.`,
  notDeep: (count: number, width: number, height: number): string =>
    `No deep ${width}×${height} board with ${mines(count)} was found. Play an ordinary board, or try another size or number of mines.`,
  useOrdinaryBoard: "Play an ordinary board",
  gaveUp: "New game. The one you left can still be brought back.",
  bringBack: "Bring the last game back",
  broughtBack: "The game you left is back.",
  nothingToBringBack: "No game was given up for this one.",

  // Playing
  nowOpening: "Cells now open.",
  nowFlagging: "Cells now take a flag.",
  isOpen: (cell: string, count: number): string => `${cell} is open, and touches ${mines(count)}.`,
  isFlagged: (cell: string): string => `${cell} has a flag, which keeps it shut.`,
  isCovered: (cell: string): string => `${cell} is covered.`,
  selectionOpens: "Selecting a cell opens it. To flag by menu or shortcut, set Controls to “Click or key”.",
  notClicked: (cell: string): string =>
    `${cell} is selected. Ctrl+Shift+Alt+E opens it, and Ctrl+Shift+Alt+F flags it.`,
  controlNotClicked: "This button is selected. To press it, click it with the pointer still.",
  faceNotClicked: "The face is selected. For a new game, click it or press Ctrl+Shift+Alt+R.",
  wasNotClicked: "Here selecting a cell opens it, even by an arrow key or a right click.",
  flagInstead: "Flag it instead",
  flagAndClick: "Flag it, and switch to clicks",
  flaggedInstead: "The move was taken back, and the mine has a flag.",
  nowClicks: "From now on only a click opens a cell.",
  gameIsOver: "This game is over. Press New game.",
  newBestTime: (board: string): string => `That is the best time for ${board}.`,
  assisted: "A game with help sets no best time.",

  // The coach
  unflagFirst: "Take your flag off it first.",
  hintGoesOn: "Hint gives the next step.",
  hintTellsWhy: "Hint tells why.",
  takeBack: "Take the move back",
  takenBack: "The move was taken back.",
  nothingToTakeBack: "Only a move that lost the game can be taken back.",
  oddsLater: "The odds will show while a game is under way.",
  oddsOff: "The odds are hidden.",
  coachFailed: "The coach could not work out this position.",

  // Trouble
  noGame: "There is no minesweeper game on this sheet. Go to the game’s sheet, or press New game.",
  selectOneCell: (board: string): string => `Select one cell of the board, ${board}.`,
  storedGame: (sheet: string): string => `the game on the sheet “${sheet}”`,
  typedOver: (cell: string, text: string, to: string): string =>
    `${cell} belongs to the game, so “${text}” was moved to ${to}.`,
  replaced: (cells: string): string => `The game has taken ${cells} back.`,
  redrawn: "The sheet did not show the game as it stands, so the true board has been drawn.",
  notPlayed: "No move was played.",
  unknownCopy:
    "This sheet is a copy of a game, but Excel does not copy the mines, and the cells do not tell where they are. Play on the original, or press New game.",
  boardMoved: (board: string): string =>
    `The board is no longer in ${board}, so nothing was changed. Undo the inserting or deleting of rows or columns, or continue on a new sheet.`,
  boardUndone:
    "This sheet shows an earlier board of another size, so nothing was changed. Redo what was undone, or continue the latest game on a new sheet.",
  continueOnNewSheet: "Continue on a new sheet",
  continuesOn: (sheet: string): string => `The game continues on the sheet “${sheet}”.`,
  removeGame: "Remove the game from this sheet",
  removedFrom: (sheet: string): string =>
    `The sheet “${sheet}” no longer holds a game. Its cells were left as they are.`,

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
  settings: { width: "Width", height: "Height", mines: "Mines" },
  todaysBoard: "Today’s board",
  intro: "The game gets a sheet of its own, and can be played there or on a board here.",
  figures: { time: "Time", threeBV: "3BV", speed: "3BV/s", efficiency: "Efficiency" },
  mode: "What a click on the sheet does",
  showOdds: "Show the odds",
  options: "Options",
  noGuess: "No guessing",
  noGuessNote: "From the first click, logic alone clears the board.",
  deep: "Deep boards",
  deepNote: "No guess is needed, but single numbers and pairs of them are not enough.",
  preventPeeking: "Prevent peeking",
  preventPeekingNote: "Keeps the mines out of the cells, so the formula bar gives nothing away.",
  controls: "Controls on the sheet",
  controlNames: { usual: "Usual for the board", selection: "Open on selection", click: "Click or key" },
  controlNotes: {
    usual:
      "Classic opens on selection, as the original does. On every other board only a click or a shortcut plays.",
    selection: "Selecting a cell plays it, by mouse, touch or arrow key.",
    click:
      "The arrow keys move safely. Click a cell, use its menu, or press Ctrl+Shift+Alt+E to open it and Ctrl+Shift+Alt+F to flag it.",
  },
  oneClickChord: "Chord with one click",
  oneClickChordNote: "A click on a number that has all its flags opens its other neighbours.",
  openSelected: "Open cell",
  flagSelected: "Flag cell",
  newSheet: "New game on another sheet",
};
